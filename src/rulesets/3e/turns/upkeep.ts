import { record } from "../../../engine/context.ts";
import { hostOf } from "../boarding/fights.ts";
import { headcount, moveHands, postOf, presentAt, sailors } from "../crew/posts.ts";
import { clearExpiredConditions, lift } from "../damage/conditions.ts";
import { damageHull } from "../damage/hull.ts";
import { fireAtWill } from "../gunnery/at-will.ts";
import { finishLoading, WORK_PER_TURN, workOnLoading } from "../gunnery/loading.ts";
import { finishMove } from "../helm/coasting.ts";
import { NO_MOVE } from "../helm/movement.ts";
import { expireBoosts } from "../rolls/boosts.ts";
import { relieveHelmsman } from "../helm/relief.ts";
import { CONDITIONS } from "../state/conditions.ts";
import { combatants, hasLeft, isOut, isWrecked, type ShipInBattle } from "../state/lookup.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { failHelm } from "../terrain/dead-magic.ts";
import { noteGap } from "./leaving.ts";

// Each of these notes the round that it ran in, so going back and forth in the order repeats nothing.

export function beginRound(context: ShipCommandContext): void {
  const { order } = context.battle;
  if (order.begunRound >= order.round) return;
  order.begunRound = order.round;
  for (const ship of combatants(context.battle)) {
    if (!isOut(ship)) finishLoading(context, ship);
    // These have no turn to do it in.
    else if (!hasLeft(ship)) tickConditions(context, ship);
  }
  context.rules.openRound?.(context);
}

export function beginTurn(context: ShipCommandContext, ship: ShipInBattle): void {
  const { order } = context.battle;
  order.active = ship.id;
  record(context, "turnBegan", ship, { round: order.round });
  if (ship.slot.begunRound >= order.round) return;
  ship.slot.begunRound = order.round;
  Object.assign(ship.slot.turn, { move: { ...NO_MOVE }, tried: [], busyPeople: [], busyHands: 0 });
  for (const character of ship.slot.characters)
    if (character.initiative === null) Object.assign(character, { moved: false, offPost: false });
  context.rules.openTurn?.(ship);
  expireBoosts(context.battle, ship);
  clearExpiredConditions(context, ship);
  relieveHelmsman(context, ship);
  refillWeapons(context, ship);
  failHelm(context, ship);
}

function tickConditions(
  context: ShipCommandContext,
  ship: ShipInBattle,
  ids = Object.keys(ship.conditions),
): void {
  let points = 0;
  let name: string | undefined;
  for (const id of ids) {
    const condition = ship.conditions[id];
    if (!condition) continue;
    if (condition.fresh) {
      condition.fresh = false;
      continue;
    }
    const { burns = 0 } = CONDITIONS[condition.kind];
    points += burns;
    if (burns) name ??= condition.cause;
    if (condition.turns === 1) lift(context, ship, id);
    else if (condition.turns !== null) condition.turns--;
  }

  if (name !== undefined && !isWrecked(ship))
    damageHull(context, ship, { points, source: { name }, cause: "fire" });
}

/** Character rounds that are still to come will count the ship's loading. */
function awaitsDeckRounds({ battle }: ShipCommandContext, ship: ShipInBattle): boolean {
  const host = hostOf(battle, ship);
  if (!host) return false;
  return host.id === ship.id
    ? host.slot.foughtRound === battle.order.round
    : host.slot.begunRound < battle.order.round;
}

export function finishTurn(context: ShipCommandContext, ship: ShipInBattle): void {
  const { round } = context.battle.order;
  if (ship.slot.endedRound >= round) return;
  ship.slot.endedRound = round;
  for (const { slot } of combatants(context.battle)) slot.ramBack &&= null;
  if (isOut(ship)) return;
  // What the end of the move inflicts, as in a crash, starts counting with the next turn.
  const earlier = Object.keys(ship.conditions);
  fireAtWill(context, ship);
  context.rules.closeTurn?.(context, ship);
  finishMove(context, ship);
  fireAtWill(context, ship);
  // Its new speed would otherwise buy it more points if the marker were stepped back to it.
  ship.slot.turn.move.over = true;
  noteGap(context, ship);
  if (!awaitsDeckRounds(context, ship)) workOnLoading(context, ship, WORK_PER_TURN);
  tickConditions(context, ship, earlier);
}

/** Sends hands from the deck to weapons that are short of crew, for as long as the ship keeps its minimum crew. */
function refillWeapons(context: ShipCommandContext, ship: Ship): void {
  const { battle } = context;
  if (!ship.crew.refill) return;
  for (const [id, weapon] of Object.entries(ship.weapons)) {
    const short = (context.rules.profileOf(weapon)?.crew ?? 0) - headcount(battle, ship, id);
    if (short <= 0) continue;
    const standing = presentAt(battle, ship, "deck").filter((one) => one.hand !== null).length;
    const hands = Math.min(short, standing, sailors(battle, ship) - ship.crew.min);
    if (hands <= 0) return;
    moveHands(postOf(ship, "deck"), postOf(ship, id), hands);
    record(context, "refilled", ship, { weapon: weapon.name, hands });
  }
}
