// What only the GM decides.
import * as v from "valibot";
import type { CommandOf } from "../../engine/command.ts";
import { record, requireGm } from "../../engine/context.ts";
import { recordEnding } from "../../engine/ending.ts";
import { vesselRef } from "../../engine/events.ts";
import { orRefuse, refuse } from "../../engine/refusal.ts";
import { type CommandContext, defineCommand } from "../../engine/ruleset.ts";
import { Formula, Id, Text, VesselId, whole } from "../../engine/state/fields.ts";
import { areEnemies } from "../../engine/state/vessel.ts";
import { hitModule } from "./damage.ts";
import { changeTrack, fightingGalleon, galleonNamed, trackBetween } from "./lookup.ts";
import { compartment, stateOf } from "./modules.ts";
import { GALLEON_BOUNDS, REPAIR_SKILLS, TRACK } from "./tables.ts";

/** A figure set by hand sets nothing off. */
export const setModule = defineCommand(
  "setModule",
  {
    ship: VesselId,
    module: Id,
    hitPoints: v.optional(whole(GALLEON_BOUNDS.damage)),
    repaired: v.optional(whole(GALLEON_BOUNDS.damage)),
    burning: v.optional(v.boolean()),
    exploded: v.optional(v.boolean()),
    sheltered: v.optional(v.boolean()),
    masked: v.optional(v.boolean()),
    skill: v.optional(v.picklist(REPAIR_SKILLS)),
    cargo: v.optional(Text),
    flammable: v.optional(v.boolean()),
    smuggled: v.optional(v.boolean()),
  },
  (context, command) => {
    requireGm(context);
    const { type, dice, override, ship: id, module, hitPoints, ...settings } = command;
    const ship = orRefuse(galleonNamed(context, id));
    const { value: before, max, module: built } = orRefuse(compartment(ship, module));
    if (hitPoints !== undefined && hitPoints > max) refuse("Galleon.aboveFull", { module: built.name, max });
    const state = stateOf(ship, module);
    const differing = Object.entries(settings).filter(
      ([key, value]) => value !== undefined && value !== state[key as keyof typeof settings],
    );
    const changed = Object.fromEntries(differing);
    Object.assign(state, changed);
    if (hitPoints !== undefined) state.damage = max - hitPoints;
    const after = { value: hitPoints ?? before, max };
    if (differing.length === 0 && after.value === before) return;
    const { name, img } = built;
    record(context, "moduleSet", ship, {
      module: name,
      img,
      before,
      after,
      changed,
      smuggled: state.smuggled,
    });
  },
);

/** A spell, a reef or anything else that is not a ship's weapon. */
export const damageModule = defineCommand(
  "damageModule",
  { ship: VesselId, module: v.optional(Id), name: v.optional(Text), damage: Formula },
  (context, command) => {
    requireGm(context);
    const ship = orRefuse(galleonNamed(context, command.ship));
    record(context, "mishap", ship, { name: command.name ?? "" });
    hitModule(context, ship, command.module, command.damage);
  },
);

/** It also opens again a chase that had ended. */
export const setDistance = defineCommand(
  "setDistance",
  { ship: VesselId, target: VesselId, distance: whole(GALLEON_BOUNDS.distance) },
  (context, { ship: id, target, distance }) => {
    requireGm(context);
    const ship = orRefuse(fightingGalleon(context, id));
    const other = orRefuse(fightingGalleon(context, target));
    if (!areEnemies(ship, other)) refuse("Galleon.notEnemy", { ship: other.name });
    const { distance: before, grappled, end } = trackBetween(ship, other);
    changeTrack(ship, other, { distance, grappled: grappled && distance === TRACK.caught, end: null });
    if (distance !== before || end !== null)
      record(context, "distanceSet", ship, { target: vesselRef(other), before, distance });
  },
);

export const unlock = defineCommand(
  "unlock",
  { ship: VesselId, unlocked: v.optional(v.boolean()) },
  (context, command) => {
    requireGm(context);
    orRefuse(fightingGalleon(context, command.ship)).slot.declaration.unlocked = command.unlocked ?? true;
  },
);

/** No rule ends a galleon's fight: the GM says when it has struck its colours or slipped away. */
export function leave(context: CommandContext, command: CommandOf<"leave">): void {
  requireGm(context);
  const ship = orRefuse(fightingGalleon(context, command.ship));
  ship.slot.defeated = true;
  record(context, "left", ship, {});
}

/** Damage and fire outlast a battle. The repair limit and the GM's rulings on position do not. */
export function standDown(context: CommandContext, { ships, ending }: CommandOf<"standDown">): void {
  if (ending) recordEnding(context, context.battle.galleons, ending);
  for (const id of ships)
    for (const state of Object.values(orRefuse(galleonNamed(context, id)).states))
      Object.assign(state, { repaired: 0, sheltered: false, masked: false });
}
