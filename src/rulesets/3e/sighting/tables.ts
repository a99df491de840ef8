import type { Facing } from "../hexes/arcs.ts";
import type { Armoured } from "../state/ship.ts";

/** Added to AC, and taken from the Spot of whoever looks at that face. */
export const FACING_BONUS: Record<Facing, number> = { beam: 0, half: 2, end: 4 };

/** The least size whose standard hull covers keel times beam. */
export function shipSize(keel: number, beam: number): number {
  let size = 1;
  while ((20 * size + 10) * (8 * size + 4) < keel * beam) size++;
  return size;
}

/** How much of a hull would catch the light. */
export const FINISHES = ["bright", "dulled", "unreflective"] as const;

export const FINISH_BONUS: Record<(typeof FINISHES)[number], number> = {
  bright: 0,
  dulled: 2,
  unreflective: 4,
};

export const OPEN_SPACE_BONUS = 10;

/** 1 for each 100 feet. */
export function distancePenalty(hexes: number, hexFeet: number): number {
  return Math.floor((hexFeet * hexes) / 100);
}

/** The most hexes at which a Spot that beats Hide by this margin still ties it. Null if it never does. */
export function sightingDistance(margin: number, hexFeet: number): number | null {
  if (margin < 0) return null;
  let hexes = 0;
  while (distancePenalty(hexes + 1, hexFeet) <= margin) hexes++;
  return hexes;
}

export function sizeOf({ size, keel, beam }: Armoured): number {
  return size ?? shipSize(keel, beam);
}
