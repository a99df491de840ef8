// Choosing where to end a move.
import { type Course, relativeCourses } from "../helm/courses.ts";
import { handlingOf, speedOf } from "../helm/handling.ts";
import { NO_MOVE, pointsOwed } from "../helm/movement.ts";
import { arcBitsToward } from "../hexes/arcs.ts";
import { distance, type Hex, neighbour, type Position, seenFrom, turned } from "../hexes/hex.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { positionScore } from "./position-score.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

// All in hull points of expected damage.
const WHILE_LOADING = 0.25;
const PER_HEX_AWAY = 0.2;
const BOW_TOWARD = 0.25;
/** Speed is useful where it adds to AC, or to a ram. */
const PER_SPEED = { plain: 0.02, useful: 0.5 };

/** What a weapon is worth from one place against a hex: nothing if it does not bear. */
export function worthFrom(piece: ValuedWeapon, from: Position, hex: Hex): number {
  return piece.arcs & arcBitsToward(from, hex) ? piece.worth(distance(from, hex)) : 0;
}

function bestMove(context: ShipContext, ship: Ship, score: (course: Course) => number): Course | null {
  let best = null;
  let most = -Infinity;
  const handling = handlingOf(context.battle, ship);
  for (const course of relativeCourses(handling, ship.slot?.turn.move ?? NO_MOVE)) {
    const value = pointsOwed(handling, course.move) > 0 ? -Infinity : score(course);
    if (value > most) [best, most] = [course, value];
  }
  return best;
}

/** 1 with the bow toward the hex, -1 with the stern, and 0 between. */
function pointing(from: Position, hex: Hex): number {
  return distance(from, hex) - distance(neighbour(from, from.heading), hex);
}

/** The move that brings most to bear on an enemy, and leaves it least to answer with. Its position is relative to the ship's. */
export function attackingMove(
  context: ShipContext,
  ship: Ship,
  from: Position,
  enemy: Ship,
  battery: readonly ValuedWeapon[],
): Course | null {
  const there = enemy.position ?? from;
  const { q, r } = seenFrom(from, there);
  const hex = { q, r, heading: turned(there.heading, -from.heading) };
  const haste = context.rules.defenceByFacing || ship.ram !== "none" ? PER_SPEED.useful : PER_SPEED.plain;
  // A loaded weapon can fire before the move or after it.
  const pieces = battery.map((piece) => ({ piece, now: worthFrom(piece, from, there) }));
  const later = positionScore(context, ship, enemy, hex);
  return bestMove(context, ship, (course) => {
    const { position, move } = course;
    const hexes = distance(position, hex);
    const arcs = arcBitsToward(position, hex);
    let value =
      haste * move.spent * Math.max(0, move.way) +
      BOW_TOWARD * pointing(position, hex) -
      PER_HEX_AWAY * Math.abs(hexes - 2) +
      later(course);
    for (const { piece, now } of pieces) {
      const worth = piece.arcs & arcs ? piece.worth(hexes) : 0;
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
  const hexes = enemies.map((enemy) => seenFrom(from, enemy));
  return bestMove(context, ship, ({ position, move }) => {
    const clear = Math.min(...hexes.map((hex) => distance(position, hex) - 1.5 * pointing(position, hex)));
    return clear + 0.2 * move.spent * move.way;
  });
}

/** The move that ends alongside a ship, at as near its speed as may be, or else nearest to where it is going. */
export function closingMove(context: ShipContext, ship: Ship, from: Position, other: Ship): Course | null {
  const there = other.position ?? from;
  const speed = speedOf(context.battle, other);
  const hex = seenFrom(from, there);
  const lead = seenFrom(from, speed > 0 ? neighbour(there, there.heading) : there);
  return bestMove(context, ship, ({ position, move }) => {
    if (context.rules.alongside(ship, other, distance(position, hex)))
      return 100 - Math.abs(move.spent * move.way - speed);
    return 0.6 * pointing(position, lead) - distance(position, lead) + 0.05 * move.spent * move.way;
  });
}

/** The move that ends nearest a hex, and no faster than it must. */
export function moveToward(context: ShipContext, ship: Ship, from: Position, goal: Hex): Course | null {
  const hex = seenFrom(from, goal);
  return bestMove(
    context,
    ship,
    ({ position, move }) => 0.6 * pointing(position, hex) - distance(position, hex) - 0.05 * move.spent,
  );
}
