// The parts of one ship's turn: a character round, the ship's own actions, and a second character round.
import { hostsFight, orderOfFight } from "../deck/fights.ts";
import { nextStep, returnToPosts } from "../deck/rounds.ts";
import { coastsIntoAmbush } from "../helm/steering.ts";
import { type Play, record } from "../play.ts";
import { isOut } from "../state/battle.ts";
import type { Combatant } from "./order.ts";
import { beginTurn, finishTurn } from "./upkeep.ts";

export function openTurn(play: Play, ship: Combatant): void {
  const { battle } = play;
  battle.order.step = null;
  beginTurn(play, ship);
  if (!hostsFight(battle, ship) || ship.slot.foughtRound >= battle.order.round) return;
  ship.slot.foughtRound = battle.order.round;
  nextStep(play, ship, 1);
}

/** Moves on within the turn. False once nothing is left of it. */
export function nextPhase(play: Play, ship: Combatant): boolean {
  const { battle, rules } = play;
  const { step, round } = battle.order;
  if (step && nextStep(play, ship, step.round)) return true;
  if (step?.round === 2) return false;
  if (step && !isOut(ship)) {
    record(play, "shipActs", ship, {});
    return true;
  }
  if (!step && ship.slot.endedRound < round && coastsIntoAmbush(play, ship)) return true;
  const fought = hostsFight(battle, ship) && ship.slot.foughtRound === round && ship.slot.endedRound < round;
  finishTurn(play, ship);
  if (fought && rules.characterRounds === 1) returnToPosts(orderOfFight(battle, ship));
  return fought && rules.characterRounds === 2 && nextStep(play, ship, 2);
}
