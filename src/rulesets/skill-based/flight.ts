// The courses of a pursuit on a hex map. In open space the gap changes by exactly the difference in SR.
import { distance, type Hex, neighbour, type Position, turned } from "../3e/hexes/hex.ts";
import type { TerrainMap } from "../3e/terrain/terrain-map.ts";

/** The least turn first. */
const TURNS = [0, 1, -1, 2, -2, 3];

/** Where asteroids bar every hex that gains, it goes sideways. Gives each position in turn. */
function run(
  map: TerrainMap,
  start: Position,
  hexes: number,
  gain: (from: Hex, to: Hex) => number,
): Position[] {
  const course: Position[] = [];
  for (let from = start; course.length < hexes; course.push(from)) {
    const here = from;
    const open = TURNS.map((sides) => turned(here.heading, sides))
      .map((heading) => ({ ...neighbour(here, heading), heading }))
      .filter((to) => !map.has("asteroid", to));
    const next = open.find((to) => gain(here, to) > 0) ?? open.find((to) => gain(here, to) === 0);
    if (!next) break;
    from = next;
  }
  return course;
}

export function fleeing(map: TerrainMap, start: Position, chaser: Hex, hexes: number): Position[] {
  return run(map, start, hexes, (from, to) => distance(to, chaser) - distance(from, chaser));
}

/** Stops on reaching the quarry's hex. */
export function chasing(map: TerrainMap, start: Position, quarry: Hex, hexes: number): Position[] {
  return run(map, start, hexes, (from, to) => distance(from, quarry) - distance(to, quarry));
}

/** One hex ahead, or astern if an asteroid lies ahead. */
export function drifting(map: TerrainMap, start: Position): Position[] {
  return [0, 3]
    .map((sides) => ({ ...neighbour(start, start.heading + sides), heading: start.heading }))
    .filter((to) => !map.has("asteroid", to))
    .slice(0, 1);
}
