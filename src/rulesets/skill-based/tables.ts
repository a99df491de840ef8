import type { D20, Modifier } from "../../engine/dice/d20.ts";
import type { CriticalTable } from "../../engine/state/critical-table.ts";
import { BASE_CRITICALS, type CriticalEffect } from "../3e/damage/criticals.ts";
import type { Facing } from "../3e/hexes/arcs.ts";
import type { CrewGrade } from "../3e/state/constants.ts";
import type { ManeuverClass } from "../3e/state/helms.ts";
import type { WeaponProfile } from "../3e/state/ship.ts";

export const HEX_FEET = 150;

export const CLASS_INITIATIVE: Record<ManeuverClass, number> = { A: 4, B: 2, C: 0, D: -2, E: -4, F: -6 };
export const GRADE_INITIATIVE: Record<CrewGrade, number> = { green: -2, average: 0, trained: 2, crack: 4 };
export const AC_PER_SPEED = 2;
/** Against this many more agile attackers in a round, a ship can turn its narrow face only to the first. */
export const OUTFLANKING_ATTACKERS = 3;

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

const FLAT: Partial<Record<CriticalEffect, CriticalEffect>> = { double: "lose-five", triple: "lose-ten" };

/** The base game's table, which adds hull points where Classic 3e multiplies. */
export const SKILL_CRITICALS: CriticalTable<CriticalEffect> = {
  ...BASE_CRITICALS,
  rows: BASE_CRITICALS.rows.map((row) => ({
    ...row,
    effect: row.effect && (FLAT[row.effect] ?? row.effect),
  })),
};

export function criticalSaveDC(hullDamage: number): number {
  return 10 + hullDamage;
}

export function maximumRange(weapon: WeaponProfile): number {
  return 10 * weapon.range;
}

/** The first increment is free, and each one after it costs 2. */
export function rangePenalty(weapon: WeaponProfile, hexes: number): Modifier {
  return { label: "range", value: 2 * Math.min(0, 1 - Math.ceil(hexes / weapon.range)) };
}

export const TASK_DC = {
  activate: 10,
  dock: 13,
  "dock-larger": 15,
  "dock-equal": 18,
  "dock-smaller": 20,
  "bear-one": 15,
  "bear-two": 20,
  limited: 20,
  confined: 23,
  twisty: 25,
} as const;
export type Task = keyof typeof TASK_DC;
export const TASKS = Object.keys(TASK_DC) as Task[];

/** How many weapons a task brings to bear. */
export const WEAPONS_BORNE: Partial<Record<Task, number>> = { "bear-one": 1, "bear-two": 2 };

/** The face of its rival that a roll for position wins by this margin, or null for none. */
export function facingWon(margin: number): Facing | null {
  if (margin < 0) return null;
  return margin >= 5 ? "beam" : margin > 0 ? "half" : "end";
}

/** Few weapons point straight up or down, so an enemy there is hard to bring to bear. */
export const OVERHEAD_PENALTY = -4;

/** For a pilot who flees nothing special, death or slavery, or a horrific death. */
export const DESPERATIONS = [0, 2, 4] as const;

/** The SR that a pursuit roll adds for the round: 1 for a win, 2 by five or more, and 1 either way for a 20 or a 1. */
export function pursuitBonus(own: D20, other: D20): number {
  const margin = own.total - other.total;
  const won = margin >= 5 ? 2 : Number(margin > 0);
  return won + Number(own.face === 20) - Number(own.face === 1);
}

/** A contested round tires a pilot as ten ordinary ones do, and a desperate pilot twice that. */
export function pursuitStrain(desperate: boolean): number {
  return desperate ? 120 : 60;
}
