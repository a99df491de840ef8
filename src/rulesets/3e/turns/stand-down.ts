// What ends with a battle.
import { type CommandContext, shipNamed } from "../../../engine/context.ts";
import { orRefuse } from "../../../engine/refusal.ts";
import type { Galleon } from "../../galleon/state.ts";
import { recallParties } from "../boarding/crossing.ts";
import type { CommandOf } from "../commands.ts";
import { lift } from "../damage/conditions.ts";
import { loadEverything } from "../gunnery/loading.ts";
import { gmRefusal } from "../permissions.ts";
import type { Ship } from "../state/ship.ts";

/** Damage outlasts a battle. Speed, loading, boarding parties and what was counted in turns do not. */
function standShipDown(context: CommandContext, ship: Ship): void {
  ship.speed = null;
  loadEverything(ship);
  recallParties(ship);
  for (const [id, condition] of Object.entries(ship.conditions)) {
    condition.fresh = false;
    if (condition.turns !== null) lift(context, ship, id);
  }
}

/** Damage and fire outlast a battle. The repair limit and the GM's rulings on position do not. */
function standGalleonDown({ states }: Galleon): void {
  for (const state of Object.values(states))
    Object.assign(state, { repaired: 0, sheltered: false, masked: false });
}

/** Takes both kinds of vessel under any ruleset, so that one of the wrong kind does not hold up a whole fleet. */
export function standDown(context: CommandContext, command: CommandOf<"standDown">): void {
  orRefuse(gmRefusal(context));
  for (const id of command.ships) {
    const galleon = context.battle.galleons[id];
    if (galleon) standGalleonDown(galleon);
    else standShipDown(context, shipNamed(context, id));
  }
}
