import { gmRefusal, isSurprised, postRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { liftOverdue } from "../damage/conditions.ts";
import { commands, fighterAt } from "../deck/fighters.ts";
import { hostsFight } from "../deck/fights.ts";
import { loadEverything } from "../gunnery/loading.ts";
import { type Play, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import { isOut, isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { rollForNewcomers } from "./initiative.ts";
import { type Combatant, combatants, compareInitiative, firstInOrder, orderOfBattle } from "./order.ts";
import { nextPhase, openTurn } from "./phases.ts";
import { beginRound } from "./upkeep.ts";

/** A fight goes on aboard a ship that is out of the battle. */
function canAct({ battle }: Situation, ship: Ship): boolean {
  return hostsFight(battle, ship) || (!isOut(ship) && !isSurprised(battle, ship));
}

function nextRound(play: Play): void {
  if (combatants(play.battle).every(isOut)) return;
  play.battle.order.round++;
  beginRound(play);
  const first =
    firstInOrder(play.battle, (ship) => canAct(play, ship)) ??
    firstInOrder(play.battle, (ship) => !isOut(ship));
  if (first) openTurn(play, first);
}

function insistOnShips(play: Play): void {
  if (combatants(play.battle).every(isOut)) refuse("noShips");
}

/** Weapons start loaded, and any ship that has not rolled initiative does so. */
export function start(play: Play): void {
  insist(gmRefusal(play));
  if (isUnderWay(play.battle)) refuse("alreadyStarted");
  insistOnShips(play);
  if (play.battle.order.begunRound === 0) combatants(play.battle).forEach(loadEverything);
  rollForNewcomers(play);
  nextRound(play);
}

function advance(play: Play): void {
  const { battle } = play;
  const named = battle.ships[battle.order.active ?? ""];
  const active = named?.slot ? (named as Combatant) : undefined;
  if (active && nextPhase(play, active)) return;
  rollForNewcomers(play);
  // An active ship that was deleted leaves no place in the order to go on from.
  const isWaiting = (ship: Combatant): boolean =>
    active ? compareInitiative(active, ship) < 0 : ship.slot.endedRound < battle.order.round;
  const next = firstInOrder(battle, (ship) => isWaiting(ship) && canAct(play, ship));
  if (next) openTurn(play, next);
  else nextRound(play);
}

export function endTurnRefusal(situation: Situation, ship: Ship): Refusal | null {
  if (!isUnderWay(situation.battle)) return refusal("notStarted");
  if (situation.battle.order.active !== ship.id) return refusal("turnPassed", { ship: ship.name });
  const { battle, viewer } = situation;
  if (!battle.order.step)
    return postRefusal(situation, ship, "helm") && refusal("notYourShip", { ship: ship.name });
  const fighter = fighterAt(battle, battle.order.step);
  return viewer.gm || (fighter && commands(viewer, fighter)) ? null : refusal("notYourFighter");
}

/** Naming the ship, and the character if it is one's round, keeps a double click from ending two turns. */
export function endTurn(play: Play, command: CommandOf<"endTurn">): void {
  if (command.ship === undefined) insist(gmRefusal(play));
  else insist(endTurnRefusal(play, shipNamed(play, command.ship)));
  if (command.ship !== undefined && command.who !== play.battle.order.step?.who) refuse("roundPassed");
  if (!isUnderWay(play.battle)) refuse("notStarted");
  insistOnShips(play);
  advance(play);
}

/** The ships still to act get the upkeep of their turns, so a skipped fire still burns. */
export function endRound(play: Play): void {
  const { order } = play.battle;
  const { round } = order;
  endTurn(play, { type: "endTurn" });
  while (order.round === round && !combatants(play.battle).every(isOut)) advance(play);
}

/** Moves the marker and nothing else, for a turn that can no longer be undone. */
export function stepBack(play: Play, command: CommandOf<"stepBack">): void {
  insist(gmRefusal(play));
  const { order } = play.battle;
  if (!isUnderWay(play.battle)) refuse("notStarted");
  const ships = orderOfBattle(play.battle).filter((ship) => !isOut(ship) || ship.id === order.active);
  const earlier = command.wholeRound
    ? undefined
    : ships[ships.findIndex(({ id }) => id === order.active) - 1];
  order.step = null;
  if (!earlier) order.round--;
  order.active = isUnderWay(play.battle) ? ((earlier ?? ships.at(-1))?.id ?? null) : null;
}

/** Begins the turn of a ship that the marker came to without a command. */
export function resume(play: Play): void {
  insist(gmRefusal(play));
  const { round, active } = play.battle.order;
  const ship = combatants(play.battle).find(({ id }) => id === active);
  if (!ship || ship.slot.begunRound >= round) return;
  beginRound(play);
  openTurn(play, ship);
}

/** Ends what the world's clock has run out, on a ship that may be in no battle. */
export function passTime(play: Play, command: CommandOf<"passTime">): void {
  insist(gmRefusal(play));
  liftOverdue(play, shipNamed(play, command.ship));
}
