// Choosing where to end a move.
import { meanDamage } from "../../../engine/dice/chances.ts";
import {
  distance,
  type Hex,
  neighbour,
  placedFrom,
  type Position,
  seenFrom,
  turned,
} from "../../../engine/hex.ts";
import { type Course, relativeCourses } from "../helm/courses.ts";
import { handlingOf, speedOf } from "../helm/handling.ts";
import { hazardChances, RUBBLE_DAMAGE } from "../helm/hazards.ts";
import { NO_MOVE, pointRange, wayOf } from "../helm/movement.ts";
import { arcBitsToward } from "../hexes/arcs.ts";
import { can } from "../state/lookup.ts";
import type { LineOfFire, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineOfFire } from "../terrain/line-of-fire.ts";
import { hexKey, type TerrainMap, terrainOf } from "../terrain/terrain-map.ts";
import { positionScore } from "./position-score.ts";
import { measureTo } from "./route.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

// All in hull points of expected damage.
const WHILE_LOADING = 0.25;
const PER_HEX_AWAY = 0.2;
const BOW_TOWARD = 0.25;
const IN_DEAD_MAGIC = 2;
const FACING_ROCK = 0.6;
/** A place with no line on the enemy costs this much while a weapon is loaded, and more each round, so that nobody lurks for ever. */
const OUT_OF_SIGHT = { base: 0.3, perRound: 0.05 };
/** Speed is useful where it adds to AC, or to a ram. */
const PER_SPEED = { plain: 0.02, useful: 0.5 };

/** The share of a shot's worth that each point of cover or haze takes. */
const PER_POINT = 0.08;

function shareThrough({ blockedBy, cover, haze }: LineOfFire): number {
  return blockedBy ? 0 : 1 - PER_POINT * (cover - haze);
}

/** What a weapon is worth from one place against a hex in open space: nothing if it does not bear. */
export function worthFrom(piece: ValuedWeapon, from: Position, hex: Hex): number {
  return piece.arcs & arcBitsToward(from, hex) ? piece.worth(distance(from, hex)) : 0;
}

/** Gives what terrain is likely to cost a course, in this turn and the next. */
function hazardCost(context: ShipContext, ship: Ship, from: Position): (course: Course) => number {
  const map = terrainOf(context.battle);
  if (map.isEmpty) return () => 0;
  const chances = hazardChances(context, ship);
  const perHex = meanDamage(RUBBLE_DAMAGE);
  return ({ position, move, rubble }) => {
    const end = placedFrom(from, position);
    return (
      (rubble > 0 ? rubble * perHex * chances.rubble(move.spent) : 0) +
      (can(ship, "useHelm") && map.has("dead-magic", end) ? IN_DEAD_MAGIC : 0) +
      (map.has("asteroid", neighbour(end, end.heading)) ? FACING_ROCK * Math.max(1, move.spent) : 0)
    );
  };
}

function bestMove(
  context: ShipContext,
  ship: Ship,
  from: Position,
  score: (course: Course) => number,
): Course | null {
  let best = null;
  let most = -Infinity;
  const handling = handlingOf(context.battle, ship);
  const cost = hazardCost(context, ship, from);
  const now = { position: from, move: ship.slot?.turn.move ?? NO_MOVE };
  const least = { ahead: pointRange(handling, 1).least, astern: pointRange(handling, -1).least };
  for (const course of relativeCourses(terrainOf(context.battle), handling, now)) {
    const { move } = course;
    if (!move.over && move.spent < (wayOf(handling, move) > 0 ? least.ahead : least.astern)) continue;
    const value = score(course) - cost(course);
    if (value <= most) continue;
    best = course;
    most = value;
  }
  return best;
}

/** 1 with the bow toward the goal that is measured to, -1 with the stern, and 0 between. */
function pointing(from: Position, measure: (hex: Hex) => number): number {
  return Math.max(-1, measure(from) - measure(neighbour(from, from.heading)));
}

/** Gives the share of a shot that gets through, outward and back, for each place that a ship sees from `from`. */
function sharesAt(
  map: TerrainMap,
  from: Position,
  enemy: Hex,
): (seen: Position) => readonly [out: number, back: number] {
  const open = [1, 1] as const;
  if (map.isEmpty) return () => open;
  const known = new Map<number, readonly [number, number]>();
  return (seen) => {
    let shares = known.get(hexKey(seen.q, seen.r));
    if (shares) return shares;
    const hex = placedFrom(from, seen);
    shares = [shareThrough(lineOfFire(map, hex, enemy)), shareThrough(lineOfFire(map, enemy, hex))];
    known.set(hexKey(seen.q, seen.r), shares);
    return shares;
  };
}

/**
 * The move that brings most to bear on an enemy, and leaves it least to answer with. Its position is relative to the
 * ship's. A ship with nothing left to fire this turn takes cover.
 */
export function attackingMove(
  context: ShipContext,
  ship: Ship,
  from: Position,
  enemy: Ship,
  battery: readonly ValuedWeapon[],
): Course | null {
  const { battle, rules } = context;
  const map = terrainOf(battle);
  const there = enemy.position ?? from;
  const { q, r } = seenFrom(from, there);
  const hex = { q, r, heading: turned(there.heading, -from.heading) };
  const haste = rules.defenceByFacing || ship.ram !== "none" ? PER_SPEED.useful : PER_SPEED.plain;
  const shareNow = shareThrough(lineOfFire(map, from, there));
  // A loaded weapon can fire before the move or after it.
  const pieces = battery.map((piece) => ({ piece, now: shareNow * worthFrom(piece, from, there) }));
  const hides = pieces.length > 0 && pieces.every(({ piece, now }) => !piece.loaded || now > 0);
  const lurking = OUT_OF_SIGHT.base + OUT_OF_SIGHT.perRound * battle.order.round;
  const later = positionScore(context, ship, enemy, hex);
  const measure = measureTo(map, from, there);
  const shares = sharesAt(map, from, there);
  return bestMove(context, ship, from, (course) => {
    const { position, move } = course;
    const hexes = distance(position, hex);
    const arcs = arcBitsToward(position, hex);
    const share = shares(position);
    const blind = share[0] === 0 && !hides;
    let value =
      haste * move.spent * Math.max(0, move.way) * (blind ? 0.1 : 1) +
      BOW_TOWARD * pointing(position, measure) -
      (blind ? lurking * (1 + measure(position)) : PER_HEX_AWAY * Math.abs(measure(position) - 2)) +
      later(course, blind ? 1 : share[1]);
    for (const { piece, now } of pieces) {
      const worth = piece.arcs & arcs ? share[0] * piece.worth(hexes) : 0;
      value += piece.loaded ? Math.max(now, worth) : worth * WHILE_LOADING;
    }
    return value;
  });
}

/** The move that leaves the nearest enemy furthest astern, at the most speed. */
export function fleeingMove(
  context: ShipContext,
  ship: Ship,
  from: Position,
  enemies: readonly Hex[],
): Course | null {
  const measures = enemies
    .map((enemy) => seenFrom(from, enemy))
    .map((enemy) => (hex: Hex) => distance(hex, enemy));
  return bestMove(context, ship, from, ({ position, move }) => {
    let clear = Infinity;
    for (const measure of measures)
      clear = Math.min(clear, measure(position) - 1.5 * pointing(position, measure));
    return clear + 0.2 * move.spent * move.way;
  });
}

/** The move that ends alongside a ship, at as near its speed as may be, or else nearest to where it is going. */
export function closingMove(context: ShipContext, ship: Ship, from: Position, other: Ship): Course | null {
  const map = terrainOf(context.battle);
  const there = other.position ?? from;
  const speed = speedOf(context.battle, other);
  const hex = seenFrom(from, there);
  const lead = neighbour(there, there.heading);
  const measure = measureTo(map, from, speed > 0 && !map.has("asteroid", lead) ? lead : there);
  return bestMove(context, ship, from, ({ position, move }) => {
    if (context.rules.alongside(ship, other, distance(position, hex)))
      return 100 - Math.abs(move.spent * move.way - speed);
    return 0.6 * pointing(position, measure) - measure(position) + 0.05 * move.spent * move.way;
  });
}

/** The move that ends nearest a hex, and no faster than it must. */
export function moveToward(context: ShipContext, ship: Ship, from: Position, goal: Hex): Course | null {
  const measure = measureTo(terrainOf(context.battle), from, goal);
  return bestMove(
    context,
    ship,
    from,
    ({ position, move }) => 0.6 * pointing(position, measure) - measure(position) - 0.05 * move.spent,
  );
}
