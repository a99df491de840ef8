import { sumBy } from "es-toolkit";
import type { Dice, Purpose } from "./dice.ts";

export interface Modifier {
  /** A key under `WILDSPACE.Modifier`. */
  label: string;
  value: number;
  /** A user's own name for it, such as a spell's. */
  name?: string;
}

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

export interface D20 {
  face: number;
  total: number;
}

export function sum(modifiers: readonly Modifier[]): number {
  return sumBy(modifiers, (modifier) => modifier.value);
}

/** The base bonus is always worth showing; the others only when they count. */
export function itemise(base: Modifier, ...others: Modifier[]): Modifier[] {
  return [base, ...others.filter((modifier) => modifier.value !== 0)];
}

/** The GM's or the player's own modifier, if there is one. */
export function situational(value = 0): Modifier[] {
  return value === 0 ? [] : [{ label: "situational", value }];
}

export function rollD20(bonus: number, dice: Dice, purpose: Purpose): D20 {
  const face = dice(20, purpose);
  return { face, total: face + bonus };
}

/** For attacks and saves: a natural 20 succeeds and a natural 1 fails. */
export function succeeds({ face, total }: D20, needed: number): boolean {
  return face === 20 || (face !== 1 && total >= needed);
}

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** The DC of a spell of this level from the weakest caster who could cast it. */
export function minimumSpellDC(level: number): number {
  return 10 + level + Math.floor(level / 2);
}
