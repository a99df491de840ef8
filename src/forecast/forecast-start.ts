import { type Battle, NOT_STARTED } from "../engine/state/battle.ts";
import { combatants } from "../engine/turn-order.ts";
import { engaged } from "../rulesets/galleon/lookup.ts";
import { isVeiled } from "../rulesets/skill-based/encounter.ts";

function isUntouched(battle: Battle): boolean {
  const fleet = combatants(battle);
  const idle = fleet.every(
    ({ slot, loading }) =>
      slot.endedRound === 0 && !slot.turn.move.begun && Object.keys(loading).length === 0,
  );
  return battle.order.round === 1 && fleet.length > 0 && idle;
}

/** Until a ship has acted, the question is whether the fight is fair, so each run rolls its own initiative. */
function unstart(battle: Battle): void {
  battle.order = { ...NOT_STARTED };
  for (const { slot } of combatants(battle))
    Object.assign(slot, { initiative: null, begunRound: 0, surprisedRound: 0 });
}

/** The battle as the autopilot can play it alone: no deck fights, no waiting for players, and no ship held in reserve. */
export function forecastStart(battle: Battle): Battle {
  const copy = JSON.parse(JSON.stringify(battle)) as Battle;
  copy.options.movement = "enforce";
  copy.order.step = null;
  for (const ship of combatants(copy)) {
    Object.assign(ship.slot, { host: null, characters: [], hiddenByHand: false });
    ship.hidden &&= isVeiled(combatants(copy), ship);
  }
  for (const ship of engaged(copy)) ship.hidden = false;
  if (isUntouched(copy)) unstart(copy);
  return copy;
}
