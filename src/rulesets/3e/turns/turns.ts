import type { CommandOf } from "../../../engine/command.ts";
import { commandsVessel, record, requireGm, requireUnderWay } from "../../../engine/context.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { holdAutopilot } from "../../../engine/shared-commands.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { compareInitiative } from "../../../engine/turn-order.ts";
import { hostsFight, orderOfFight } from "../boarding/fights.ts";
import { closeMap, ENDING_FIELDS } from "../boarding/map-commands.ts";
import { REPORT_FIELDS, takeReport } from "../boarding/map-report.ts";
import {
  deckHasMove,
  isForMap,
  isHeldStill,
  releaseShips,
  shipOnMapNamed,
  shipsOnMap,
} from "../boarding/maps.ts";
import { nextStep, returnToPosts } from "../boarding/rounds.ts";
import { commandsFighter, fighterAt } from "../crew/fighters.ts";
import { isSurprised, postRefusal } from "../crew/permissions.ts";
import { clearExpiredConditions } from "../damage/conditions.ts";
import { fireAtWill } from "../gunnery/at-will.ts";
import { loadEverything } from "../gunnery/loading.ts";
import { coastsUnderFire } from "../gunnery/reactions.ts";
import { coastsIntoAmbush } from "../helm/coasting.ts";
import type { FighterRef } from "../state/combat-state.ts";
import { isMapStep } from "../state/deck-map.ts";
import {
  combatants,
  firstInOrder,
  isOut,
  orderOfBattle,
  type ShipInBattle,
  shipNamed,
} from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { rollForNewcomers } from "./initiative.ts";
import { beginRound, beginTurn, finishTurn } from "./upkeep.ts";

/** Begins a ship's turn, whose parts are a character round, the ship's own actions and a second character round. */
function openTurn(context: ShipCommandContext, ship: ShipInBattle): void {
  const { battle } = context;
  battle.order.step = null;
  beginTurn(context, ship);
  if (!hostsFight(battle, ship) || ship.slot.foughtRound >= battle.order.round) return;
  ship.slot.foughtRound = battle.order.round;
  nextStep(context, ship, 1);
}

/** Moves on within the turn. False once nothing is left of it. */
function nextPhase(context: ShipCommandContext, ship: ShipInBattle): boolean {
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

/** A fight goes on aboard a ship that is out of the battle. */
function canAct({ battle }: ShipContext, ship: Ship): boolean {
  return hostsFight(battle, ship) || (!isOut(ship) && !isSurprised(battle, ship));
}

function isOver({ battle }: ShipContext): boolean {
  return combatants(battle).every((ship) => isOut(ship) && !hostsFight(battle, ship));
}

function nextRound(context: ShipCommandContext): void {
  if (isOver(context)) return;
  context.battle.order.round++;
  beginRound(context);
  const first =
    firstInOrder(context.battle, (ship) => canAct(context, ship)) ??
    firstInOrder(context.battle, (ship) => !isOut(ship));
  if (first) openTurn(context, first);
}

function requireShips(context: ShipCommandContext): void {
  if (isOver(context)) refuse("noShips");
}

/** Weapons start loaded, and any ship that has not rolled initiative does so. */
export function start(context: ShipCommandContext): void {
  requireShips(context);
  if (context.battle.order.begunRound === 0) combatants(context.battle).forEach(loadEverything);
  rollForNewcomers(context);
  nextRound(context);
}

function advance(context: ShipCommandContext): void {
  const { battle } = context;
  if (releaseShips(battle)) return;
  const named = battle.ships[battle.order.active ?? ""];
  const active = named?.slot ? (named as ShipInBattle) : undefined;
  if (active?.slot.held) active.slot.held = false;
  if (active && nextPhase(context, active)) return;
  rollForNewcomers(context);
  // An active ship that was deleted leaves no place in the order to go on from.
  const isWaiting = (ship: ShipInBattle): boolean =>
    active ? compareInitiative(active, ship) < 0 : ship.slot.endedRound < battle.order.round;
  const next = firstInOrder(battle, (ship) => isWaiting(ship) && canAct(context, ship));
  if (next) openTurn(context, next);
  else nextRound(context);
}

/** A round whose character is gone can be ended by their player, or by whoever commands either ship. */
function endRoundRefusal(context: ShipContext, ship: Ship, step: FighterRef): Refusal | null {
  const { battle, viewer } = context;
  if (isMapStep(step)) return viewer.gm ? null : refusal("deckHasMove");
  const fighter = fighterAt(battle, step);
  const allowed = fighter
    ? commandsFighter(context, fighter)
    : viewer.owns(step.who) ||
      [ship, battle.ships[step.ship]].some((one) => one && commandsVessel(context, one));
  return viewer.gm || allowed ? null : refusal("notYourFighter");
}

/** A character's round is ended in the name of the active ship, or of the character's own. */
export function endTurnRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const { active, step } = context.battle.order;
  if (!isUnderWay(context.battle)) return refusal("notStarted");
  if (active !== ship.id && step?.ship !== ship.id) return refusal("turnPassed", { ship: ship.name });
  if (step) return endRoundRefusal(context, ship, step);
  const refused = commandsVessel(context, ship) ? null : postRefusal(context, ship, "helm");
  return refused?.refused === "notYourHelm" ? refusal("notYourShip", { ship: ship.name }) : refused;
}

/** Naming the ship, and the character if it is one's round, keeps a double click from ending two turns. */
export function endTurn(context: ShipCommandContext, command: CommandOf<"endTurn">): void {
  if (command.ship === undefined) requireGm(context);
  else orRefuse(endTurnRefusal(context, shipNamed(context, command.ship)));
  if (command.ship !== undefined && command.who !== context.battle.order.step?.who) refuse("roundPassed");
  requireUnderWay(context);
  requireShips(context);
  const { order, ships } = context.battle;
  const active = ships[order.active ?? ""];
  if (active?.slot && !order.step && active.slot.endedRound < order.round) {
    fireAtWill(context, active);
    if (coastsUnderFire(context, active)) return;
  }
  advance(context);
}

/** Notes that the game system's round is over, and hands the move to the ships unless they are held still. */
export const endMapRound = shipCommand(
  "endMapRound",
  { ship: VesselId, round: whole(BOUNDS.count), ...REPORT_FIELDS },
  (context, { ship, round, ...report }) => {
    const { battle } = context;
    requireGm(context);
    const { id, rounds } = shipOnMapNamed(context, ship).slot.deckMap;
    if (round <= rounds) refuse("roundPassed");
    const ships = shipsOnMap(battle, id);
    for (const { slot } of ships) slot.deckMap.rounds = round;
    takeReport(context, ships, report);
    if (deckHasMove(battle, id) && !isHeldStill(battle)) advance(context);
  },
);

/** The turn moves on from a ship that kept it only for the fight, having already acted or being out of the battle. */
export const endMapFight = shipCommand("endMapFight", ENDING_FIELDS, (context, ending) => {
  const { order } = context.battle;
  const ship = closeMap(context, ending).find(({ id }) => id === order.active);
  if (ship?.slot && !order.step && (isOut(ship) || ship.slot.endedRound >= order.round)) advance(context);
});

/** The ships still to act get the upkeep of their turns, so a skipped fire still burns. */
export function endRound(context: ShipCommandContext): void {
  const { order } = context.battle;
  const { round } = order;
  requireShips(context);
  while (order.round === round && !isOver(context)) advance(context);
}

/** Moves the marker and nothing else, for a turn that can no longer be undone. */
export function stepBack(context: ShipCommandContext, command: CommandOf<"stepBack">): void {
  const { order } = context.battle;
  const ships = orderOfBattle(context.battle).filter((ship) => !isOut(ship) || ship.id === order.active);
  const earlier = command.wholeRound
    ? undefined
    : ships[ships.findIndex(({ id }) => id === order.active) - 1];
  order.step = null;
  if (!earlier) order.round--;
  order.active = isUnderWay(context.battle) ? ((earlier ?? ships.at(-1))?.id ?? null) : null;
  holdAutopilot(context, ({ id }) => id === order.active);
}

/** Begins the turn of a ship that the marker came to without a command, or ends the round of a deleted ship's character. */
export function resume(context: ShipCommandContext): void {
  const { order, ships } = context.battle;
  const ship = combatants(context.battle).find(({ id }) => id === order.active);
  if (ship && ship.slot.begunRound < order.round) {
    beginRound(context);
    openTurn(context, ship);
  } else if (order.step && !ships[order.step.ship]) {
    if (ship && hostsFight(context.battle, ship)) advance(context);
    else order.step = null;
  } else if (ship && order.step?.round && isMapStep(order.step) && !isForMap(context.battle, ship)) {
    // The fight was waiting for a map, and the GM has chosen Wildspace's own rounds instead.
    const { round } = order.step;
    order.step = null;
    if (hostsFight(context.battle, ship)) nextStep(context, ship, round);
  }
}

/** Ends what the world's clock has run out, on a ship that may be in no battle. */
export const passTime = shipCommand("passTime", { ship: VesselId }, (context, command) => {
  requireGm(context);
  clearExpiredConditions(context, shipNamed(context, command.ship));
});
