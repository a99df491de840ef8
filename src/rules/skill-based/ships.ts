import type { Facing } from "../facing.ts";
import type { ManeuverClass } from "../helms.ts";
import type { CrewGrade } from "../ships.ts";

export const HEX_FEET = 150;

export const CLASS_INITIATIVE: Record<ManeuverClass, number> = { A: 4, B: 2, C: 0, D: -2, E: -4, F: -6 };
export const GRADE_INITIATIVE: Record<CrewGrade, number> = { green: -2, average: 0, trained: 2, crack: 4 };

/** Added to AC, and taken from the Spot of whoever looks at that face. */
export const FACING_BONUS: Record<Facing, number> = { beam: 0, half: 2, end: 4 };
export const AC_PER_SPEED = 2;
/** Against this many more agile attackers in a round, a ship can turn its narrow face only to the first. */
export const OUTFLANKING_ATTACKERS = 3;

/** The least size whose standard hull covers keel times beam. */
export function shipSize(keel: number, beam: number): number {
  let size = 1;
  while ((20 * size + 10) * (8 * size + 4) < keel * beam) size++;
  return size;
}

/** 10 - AR + 7, with the old, descending rating. */
export function armourBonus(oldRating: number): number {
  return 17 - oldRating;
}

export function sizeModifier(size: number): number {
  return -2 * size;
}

export function withinBoardingReach(hexes: number, beam: number, otherBeam: number): boolean {
  return hexes === 0 || (hexes === 1 && beam + otherBeam > HEX_FEET);
}
