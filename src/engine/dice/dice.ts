/** What a die is rolled for, so that a face typed by hand lands on the right roll. */
export const PURPOSES = [
  "initiative",
  "attack",
  "confirmation",
  "critical",
  "damage",
  "save",
  "check",
  "opposed",
  "duration",
  "choice",
  "ammunition",
  "cargo",
  "morale",
] as const;
export type Purpose = (typeof PURPOSES)[number];

/** The engine's only source of chance. `roller` is the vessel whose crew roll the die. Left out, the GM rolls it. */
export type Dice = (sides: number, purpose: Purpose, roller?: string) => number;

export interface Die {
  sides: number;
  face: number;
}

/** One of the candidates at random. A lone candidate needs no die. */
export function choose<T>(candidates: readonly T[], dice: Dice): T | undefined {
  return candidates[candidates.length > 1 ? dice(candidates.length, "choice") - 1 : 0];
}

/** Up to `count` different candidates at random. */
export function chooseSeveral<T>(candidates: readonly T[], count: number, dice: Dice): T[] {
  const rest = [...candidates];
  if (rest.length <= count) return rest;
  return Array.from({ length: count }).flatMap(() => rest.splice(dice(rest.length, "choice") - 1, 1));
}

/** Faces that count upward, for trying a command out. Dice that always fell alike would roll off a tie for ever. */
export function countingDice(): Dice {
  let rolled = 0;
  return (sides) => 1 + (rolled++ % sides);
}
