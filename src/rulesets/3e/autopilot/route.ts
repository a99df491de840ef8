// The way round asteroids.
import type { Battle } from "../../../engine/state/battle.ts";
import { distance, type Hex, neighbour, placedFrom, type Position, seenFrom } from "../../../engine/hex.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineOfFire } from "../terrain/line-of-fire.ts";
import { hexKey, type TerrainMap, terrainOf } from "../terrain/terrain-map.ts";

/** A goal that is walled in is given up after this many hexes have been tried. */
const MOST_TRIED = 4000;

/**
 * Gives the steps from any hex to the goal, or Infinity if there is no way.
 * It searches outward from the goal toward `start` (A*), and goes on only as far as each question needs.
 */
function routeTo(map: TerrainMap, goal: Hex, start: Hex): (hex: Hex) => number {
  const steps = new Map<number, number>();
  const shortest = distance(goal, start);
  /** By how much longer than a straight line a route through them would be. */
  const waiting: { hex: Hex; steps: number }[][] = [[{ hex: goal, steps: 0 }]];
  let detour = 0;
  return (wanted) => {
    const key = hexKey(wanted.q, wanted.r);
    if (map.has("asteroid", wanted) && distance(wanted, start) > 0) return Infinity;
    while (!steps.has(key) && detour < waiting.length && steps.size < MOST_TRIED) {
      const next = waiting[detour]?.pop();
      if (!next) detour++;
      if (!next || steps.has(hexKey(next.hex.q, next.hex.r))) continue;
      steps.set(hexKey(next.hex.q, next.hex.r), next.steps);
      for (let heading = 0; heading < 6; heading++) {
        const hex = neighbour(next.hex, heading);
        const left = distance(hex, start);
        if (steps.has(hexKey(hex.q, hex.r)) || (left > 0 && map.has("asteroid", hex))) continue;
        (waiting[next.steps + 1 + left - shortest] ??= []).push({ hex, steps: next.steps + 1 });
      }
    }
    return steps.get(key) ?? Infinity;
  };
}

/** How far positions that a ship sees from `from` are from a goal: straight, unless an asteroid is in the way. */
export function measureTo(map: TerrainMap, from: Position, goal: Hex): (seen: Hex) => number {
  const hex = seenFrom(from, goal);
  const straight = (seen: Hex): number => distance(seen, hex);
  if (lineOfFire(map, from, goal).blockedBy !== "asteroid") return straight;
  const route = routeTo(map, goal, from);
  const here = route(from);
  if (here === Infinity) return straight;
  return ({ q, r }) =>
    Math.min(route(placedFrom(from, { q, r, heading: 0 })), here + 1 + distance({ q, r }, { q: 0, r: 0 }));
}

/** Whether neither ship could ever get a line on the other. */
export function isWalledOff(battle: Battle, ship: Ship, other: Ship): boolean {
  if (!ship.position || !other.position || lineBetween(battle, ship, other).blockedBy !== "asteroid")
    return false;
  return routeTo(terrainOf(battle), other.position, ship.position)(ship.position) === Infinity;
}
