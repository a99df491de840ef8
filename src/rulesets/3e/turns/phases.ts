// The parts of one ship's turn: a character round, the ship's own actions, and a second character round.
import { record } from "../../../engine/context.ts";
import { hostsFight, orderOfFight } from "../boarding/fights.ts";
import { nextStep, returnToPosts } from "../boarding/rounds.ts";
import { coastsIntoAmbush } from "../helm/coasting.ts";
import { isOut, type ShipInBattle } from "../lookup.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import { beginTurn, finishTurn } from "./upkeep.ts";

export function openTurn(context: ShipCommandContext, ship: ShipInBattle): void {
  const { battle } = context;
  battle.order.step = null;
  beginTurn(context, ship);
  if (!hostsFight(battle, ship) || ship.slot.foughtRound >= battle.order.round) return;
  ship.slot.foughtRound = battle.order.round;
  nextStep(context, ship, 1);
}

/** Moves on within the turn. False once nothing is left of it. */
export function nextPhase(context: ShipCommandContext, ship: ShipInBattle): boolean {
  const { battle, rules } = context;
  const { step, round } = battle.order;
  if (step && nextStep(context, ship, step.round)) return true;
  if (step?.round === 2) return false;
  if (step && !isOut(ship)) {
    record(context, "shipActs", ship, {});
    return true;
  }
  if (!step && ship.slot.endedRound < round && coastsIntoAmbush(context, ship)) return true;
  const fought = hostsFight(battle, ship) && ship.slot.foughtRound === round && ship.slot.endedRound < round;
  finishTurn(context, ship);
  if (fought && rules.characterRounds === 1) returnToPosts(orderOfFight(battle, ship));
  return fought && rules.characterRounds === 2 && nextStep(context, ship, 2);
}
