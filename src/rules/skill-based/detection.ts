/** How much of a hull would catch the light. */
export const FINISHES = ["bright", "dulled", "unreflective"] as const;

export const FINISH_BONUS: Record<(typeof FINISHES)[number], number> = {
  bright: 0,
  dulled: 2,
  unreflective: 4,
};
export const OPEN_SPACE_BONUS = 10;

/** 1 for each 100 feet. */
export function distancePenalty(hexes: number): number {
  return Math.floor(1.5 * hexes);
}

/** The most hexes at which a Spot that beats Hide by this margin still ties it. Null if it never does. */
export function sightingDistance(margin: number): number | null {
  if (margin < 0) return null;
  let hexes = 0;
  while (distancePenalty(hexes + 1) <= margin) hexes++;
  return hexes;
}
