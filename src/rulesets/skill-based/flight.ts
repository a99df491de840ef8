// The courses of a pursuit on a hex map, on which the gap changes by exactly the difference in SR.
import { distance, type Hex, neighbour, type Position, turned } from "../3e/hexes/hex.ts";

/** The least turn first. */
const TURNS = [0, 1, -1, 2, -2, 3];

function run(start: Position, hexes: number, gains: (from: Hex, to: Hex) => boolean): Position {
  let position = start;
  for (let step = 0; step < hexes; step++) {
    const from = position;
    const heading = TURNS.map((sides) => turned(from.heading, sides)).find((way) =>
      gains(from, neighbour(from, way)),
    );
    if (heading !== undefined) position = { ...neighbour(from, heading), heading };
  }
  return position;
}

export function fleeing(start: Position, chaser: Hex, hexes: number): Position {
  return run(start, hexes, (from, to) => distance(to, chaser) > distance(from, chaser));
}

/** Stops on reaching the quarry's hex. */
export function chasing(start: Position, quarry: Hex, hexes: number): Position {
  return run(start, hexes, (from, to) => distance(to, quarry) < distance(from, quarry));
}
