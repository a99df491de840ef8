import { NO_MOVE } from "../../rules/movement.ts";
import { refillWeapons, relieveHelmsman } from "../crew/replacements.ts";
import { lift, liftOverdue } from "../damage/conditions.ts";
import { damageHull } from "../damage/hull.ts";
import { hostOf } from "../deck/fights.ts";
import { finishLoading, WORK_PER_TURN, workOnLoading } from "../gunnery/loading.ts";
import { noteGap } from "../helm/leaving.ts";
import { finishMove } from "../helm/steering.ts";
import { type Play, record } from "../play.ts";
import { hasLeft, isOut, isWrecked } from "../state/battle.ts";
import { type Combatant, combatants } from "./order.ts";

// Each of these notes the round that it ran in, so going back and forth in the order repeats nothing.

export function beginRound(play: Play): void {
  const { order } = play.battle;
  if (order.begunRound >= order.round) return;
  order.begunRound = order.round;
  for (const ship of combatants(play.battle)) {
    if (!isOut(ship)) finishLoading(play, ship);
    // These have no turn to do it in.
    else if (!hasLeft(ship)) tickConditions(play, ship);
  }
  play.rules.openRound?.(play);
}

export function beginTurn(play: Play, ship: Combatant): void {
  const { order } = play.battle;
  order.active = ship.id;
  record(play, "turnBegan", ship, { round: order.round });
  if (ship.slot.begunRound >= order.round) return;
  ship.slot.begunRound = order.round;
  ship.slot.turn = { move: { ...NO_MOVE }, tried: [], busyPeople: [], busyHands: 0, borne: [] };
  for (const character of ship.slot.characters)
    if (character.initiative === null) Object.assign(character, { moved: false, offPost: false });
  liftOverdue(play, ship);
  relieveHelmsman(play, ship);
  refillWeapons(play, ship);
}

function tickConditions(play: Play, ship: Combatant): void {
  const fires: string[] = [];
  for (const [id, condition] of Object.entries(ship.conditions)) {
    if (condition.fresh) {
      condition.fresh = false;
      continue;
    }
    if (condition.kind === "fire") fires.push(condition.cause);
    if (condition.turns === 1) lift(play, ship, id);
    else if (condition.turns !== null) condition.turns--;
  }
  const [name] = fires;
  if (name !== undefined && !isWrecked(ship))
    damageHull(play, ship, { points: fires.length, source: { name }, cause: "fire" });
}

/** Character rounds that are still to come will count the ship's loading. */
function awaitsDeckRounds({ battle }: Play, ship: Combatant): boolean {
  const host = hostOf(battle, ship);
  if (!host) return false;
  return host.id === ship.id
    ? host.slot.foughtRound === battle.order.round
    : host.slot.begunRound < battle.order.round;
}

export function finishTurn(play: Play, ship: Combatant): void {
  const { round } = play.battle.order;
  if (ship.slot.endedRound >= round) return;
  ship.slot.endedRound = round;
  for (const { slot } of combatants(play.battle)) slot.ramBack &&= null;
  if (isOut(ship)) return;
  play.rules.closeTurn?.(play, ship);
  finishMove(play, ship);
  // Its new speed would otherwise buy it more points if the marker were stepped back to it.
  ship.slot.turn.move.over = true;
  noteGap(play, ship);
  if (!awaitsDeckRounds(play, ship)) workOnLoading(play, ship, WORK_PER_TURN);
  tickConditions(play, ship);
}
