// What ends with a battle.
import { gmRefusal } from "./authority.ts";
import type { CommandOf } from "./commands.ts";
import { lift } from "./damage/conditions.ts";
import { recallParties } from "./deck/crossing.ts";
import type { Galleon } from "./galleon/state.ts";
import { loadEverything } from "./gunnery/loading.ts";
import { type Play, shipNamed } from "./play.ts";
import { insist } from "./refusal.ts";
import type { Ship } from "./state/ship.ts";

/** Damage outlasts a battle. Speed, loading, boarding parties and what was counted in turns do not. */
function standShipDown(play: Play, ship: Ship): void {
  ship.speed = null;
  loadEverything(ship);
  recallParties(ship);
  for (const [id, condition] of Object.entries(ship.conditions)) {
    condition.fresh = false;
    if (condition.turns !== null) lift(play, ship, id);
  }
}

/** Damage and fire outlast a battle. The repair limit and the GM's rulings on position do not. */
function standGalleonDown({ states }: Galleon): void {
  for (const state of Object.values(states))
    Object.assign(state, { repaired: 0, sheltered: false, masked: false });
}

/** Takes both kinds of vessel under any ruleset, so that one of the wrong kind does not hold up a whole fleet. */
export function standDown(play: Play, command: CommandOf<"standDown">): void {
  insist(gmRefusal(play));
  for (const id of command.ships) {
    const galleon = play.battle.galleons[id];
    if (galleon) standGalleonDown(galleon);
    else standShipDown(play, shipNamed(play, id));
  }
}
