// What only the GM decides.
import { TRACK } from "../../rules/galleon/chase.ts";
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { shipRef } from "../events.ts";
import { type Play, record } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import { areEnemies } from "../state/battle.ts";
import { hitModule } from "./damage.ts";
import { fighterNamed, galleonNamed } from "./fleet.ts";
import { compartment, stateOf } from "./modules.ts";
import { changeTrack, trackBetween } from "./tracks.ts";

/** A figure set by hand sets nothing off. */
export function setModule(play: Play, command: CommandOf<"setModule">): void {
  insist(gmRefusal(play));
  const { type, dice, override, ship: id, module, hitPoints, ...rulings } = command;
  const ship = insist(galleonNamed(play, id));
  const { value: before, max, module: built } = insist(compartment(ship, module));
  if (hitPoints !== undefined && hitPoints > max) refuse("Galleon.aboveFull", { module: built.name, max });
  const state = stateOf(ship, module);
  const differing = Object.entries(rulings).filter(
    ([key, value]) => value !== undefined && value !== state[key as keyof typeof rulings],
  );
  const changed = Object.fromEntries(differing);
  Object.assign(state, changed);
  if (hitPoints !== undefined) state.damage = max - hitPoints;
  const after = { value: hitPoints ?? before, max };
  if (differing.length === 0 && after.value === before) return;
  const { name, img } = built;
  record(play, "moduleSet", ship, { module: name, img, before, after, changed, smuggled: state.smuggled });
}

/** A spell, a reef or anything else that is not a ship's weapon. */
export function damageModule(play: Play, command: CommandOf<"damageModule">): void {
  insist(gmRefusal(play));
  const ship = insist(galleonNamed(play, command.ship));
  record(play, "mishap", ship, { name: command.name ?? "" });
  hitModule(play, ship, command.module, command.damage);
}

/** It also opens again a chase that had ended. */
export function setDistance(play: Play, { ship: id, target, distance }: CommandOf<"setDistance">): void {
  insist(gmRefusal(play));
  const ship = insist(fighterNamed(play, id));
  const other = insist(fighterNamed(play, target));
  if (!areEnemies(ship, other)) refuse("Galleon.notEnemy", { ship: other.name });
  const { distance: before, grappled, end } = trackBetween(ship, other);
  changeTrack(ship, other, { distance, grappled: grappled && distance === TRACK.caught, end: null });
  if (distance !== before || end !== null)
    record(play, "distanceSet", ship, { target: shipRef(other), before, distance });
}

export function unlock(play: Play, command: CommandOf<"unlock">): void {
  insist(gmRefusal(play));
  insist(fighterNamed(play, command.ship)).slot.declaration.unlocked = command.unlocked ?? true;
}

/** No rule ends a galleon's fight: the GM says when it has struck its colours or slipped away. */
export function leave(play: Play, command: CommandOf<"leave">): void {
  insist(gmRefusal(play));
  const ship = insist(fighterNamed(play, command.ship));
  ship.slot.defeated = true;
  record(play, "left", ship, {});
}
