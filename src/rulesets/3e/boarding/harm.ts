import * as v from "valibot";
import { type CommandOf, modifier } from "../../../engine/command.ts";
import { overridable, record, requireGm } from "../../../engine/context.ts";
import { minimumSpellDC, SAVES } from "../../../engine/dice/d20.ts";
import { chooseSeveral } from "../../../engine/dice/dice.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { Formula, Id, PersonId, Text, VesselId, whole } from "../../../engine/state/fields.ts";
import { DAMAGE_TYPES, SAVE_RESULTS } from "../../../engine/state/person.ts";
import { publicName } from "../../../engine/viewer.ts";
import { fighterNamed } from "../crew/fighters.ts";
import { momentRefusal, reachRefusal } from "../crew/permissions.ts";
import { exposedCrew } from "../crew/posts.ts";
import { blastShip, damageTypeOf, type Delivery, partNamed, woundWithSave } from "../damage/blasts.ts";
import { backfireSpell, spellBackfires } from "../damage/phlogiston.ts";
import { facingShown } from "../gunnery/bearing.ts";
import { hullDefence, rollAttack, rollDamage } from "../rolls/attacks.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spellRefusal } from "../terrain/dead-magic.ts";
import { CLEAR_LINE, lineBetween } from "../terrain/line-of-fire.ts";
import { actionCost, pay } from "./actions.ts";
import { type Reach, reachBetween, scaledRange } from "./reach.ts";

type Harm = CommandOf<"harm">;

/** Anything but a plain attack roll is taken for a spell. */
function isSpell({ attack, dc, spellLevel }: Harm): boolean {
  return attack === undefined || dc !== undefined || spellLevel !== undefined;
}

function deliveryOf(command: Harm): Delivery {
  const spell = command.attack === undefined ? "blast" : "spell";
  const damageType = damageTypeOf(command);
  return { by: isSpell(command) ? spell : "missile", ...(damageType && { damageType }) };
}

/** Checks that the attack may be made, and spends the named person's action. With nobody named, only the ship's owner may make it. */
function payForHarm(
  context: ShipCommandContext,
  ship: Ship,
  target: Ship,
  command: Harm,
): Reach & { by: string | null; from: Ship } {
  const fighter =
    command.person === undefined ? null : fighterNamed(context, { ship: ship.id, who: command.person });
  const from = fighter?.aboard ?? ship;
  const other = from.id === target.id ? null : target;
  if (isSpell(command)) orRefuse(overridable(context, spellRefusal(context, from)));
  if (fighter) pay(context, fighter, orRefuse(actionCost(context, fighter, other)));
  else if (!context.viewer.owns(ship.id)) refuse("notYourShip", { ship: ship.name });
  else orRefuse(overridable(context, other && momentRefusal(context, ship)));
  orRefuse(overridable(context, other && reachRefusal(ship, other)));
  const range = command.range && scaledRange(context, fighter?.person, command.range);
  return {
    from,
    by: fighter?.person?.name ?? null,
    ...orRefuse(reachBetween(context, from, target, { ...command, range })),
  };
}

/** A spell, a personal weapon or a hazard against a ship: anything that is counted in hit points. */
export const harm = shipCommand(
  "harm",
  {
    /** Where it comes from; a hazard comes from nowhere. */
    ship: v.optional(VesselId),
    target: VesselId,
    person: v.optional(PersonId),
    name: Text,
    damage: Formula,
    damageType: v.optional(v.picklist(DAMAGE_TYPES)),
    attack: modifier,
    /** With neither a DC nor a spell level, there is no save. */
    dc: v.optional(whole(BOUNDS.dc)),
    /** Which of the helmsman's saves, where the ship uses his. */
    save: v.optional(v.picklist(SAVES)),
    onSave: v.optional(v.picklist(SAVE_RESULTS)),
    spellLevel: v.optional(whole(BOUNDS.spellLevel)),
    range: v.optional(whole(BOUNDS.feet)),
    distance: v.optional(whole(BOUNDS.feet)),
    fire: v.optional(v.boolean()),
    part: v.optional(Id),
    /** How many people on deck it also catches. */
    marks: v.optional(whole(BOUNDS.marks)),
  },
  (context, command) => {
    const target = shipNamed(context, command.target);
    const ship = command.ship === undefined ? null : shipNamed(context, command.ship);
    if (!ship) requireGm(context);
    // Checked before the attack roll, so that the refusal does not tell a hit from a miss.
    if (command.part !== undefined) partNamed(target, command.part);
    const { from, ...origin } = ship
      ? payForHarm(context, ship, target, command)
      : { from: null, by: null, feet: null, hexes: null };
    if (from && spellBackfires(context.battle, command))
      return backfireSpell(context, from, command.name, command.damage);
    record(context, "harm", ship ?? target, {
      target: vesselRef(target),
      name: command.name,
      ...origin,
      delivery: deliveryOf(command),
    });

    if (command.attack !== undefined) {
      const line = from && from.id !== target.id ? lineBetween(context.battle, from, target) : CLEAR_LINE;
      const base = [{ label: "attackBonus", value: command.attack }];
      const modifiers = from ? modifiersFor(context, from, { kind: "strike", base, line }) : base;
      const assault = ship
        ? { ship, facing: facingShown(context.rules, ship, target) ?? "beam", line }
        : undefined;
      const attack = { modifiers, ...hullDefence(context, target, assault), threat: null, confirms: true };
      if (!rollAttack(context, ship ?? target, target, attack).hit) return;
    }
    const total = rollDamage(context, target, { unit: "hitPoints", formula: command.damage, by: ship });
    const damage = [{ type: damageTypeOf(command), total }];
    const dc = command.dc ?? (command.spellLevel === undefined ? null : minimumSpellDC(command.spellLevel));
    const { save, onSave, fire, part, marks = 0 } = command;
    const caught = marks > 0 ? chooseSeveral(exposedCrew(context.battle, target), marks, context.dice) : [];
    woundWithSave(
      context,
      target,
      caught.map((victim) => ({ victim, damage })),
      { dc, save, onSave },
    );
    blastShip(context, target, {
      name: ship ? publicName(ship, command.name) : command.name,
      damage,
      dc,
      save,
      onSave,
      fire,
      part,
    });
  },
);
