// Exact chances for dice.
import { clamp, sumBy } from "es-toolkit";
import { succeeds } from "./d20.ts";
import { parseFormula } from "./formula.ts";

/** The chance that a d20 with this bonus succeeds, and shows at least the given face. */
export function d20Chance(bonus: number, needed: number, lowestFace = 1): number {
  let faces = 0;
  for (let face = lowestFace; face <= 20; face++)
    if (succeeds({ face, total: face + bonus }, needed)) faces++;
  return faces / 20;
}

/** The chance of a check, in which no face always passes or fails. */
export function checkChance(bonus: number, needed: number): number {
  return clamp(21 + bonus - needed, 0, 20) / 20;
}

/** Each total that some dice can give, with its chance. */
function spread(dice: readonly number[], flat: number): [total: number, chance: number][] {
  let chances = [1];
  for (const sides of dice) {
    const before = chances;
    let window = 0;
    chances = Array.from({ length: before.length + sides - 1 }, (_, total) => {
      window += (before[total] ?? 0) - (before[total - sides] ?? 0);
      return window / sides;
    });
  }
  return chances.map((chance, index) => [flat + dice.length + index, chance]);
}

export function totalsOf(formula: string): [total: number, chance: number][] {
  const { dice = [], flat = 0 } = parseFormula(formula) ?? {};
  return spread(dice, flat);
}

/** The mean of a damage roll made several times, each with a bonus, whose sum is never below 0. */
export function meanDamage(formula: string, bonus = 0, times = 1): number {
  const { dice = [], flat = 0 } = parseFormula(formula) ?? {};
  if (dice.length + flat + bonus >= 0)
    return times * dice.reduce((mean, sides) => mean + (sides + 1) / 2, flat + bonus);
  const totals = spread(Array<readonly number[]>(times).fill(dice).flat(), times * (flat + bonus));
  return sumBy(totals, ([total, chance]) => Math.max(0, total) * chance);
}

/** The chance that none of a few drawn from a crowd comes from outside a given part of it. */
export function allDrawnFrom(part: number, crowd: number, drawn: number): number {
  let chance = 1;
  for (let taken = 0; taken < drawn; taken++) chance *= Math.max(0, part - taken) / (crowd - taken);
  return chance;
}

export interface Odds {
  hit: number;
  critical: number;
  /** The mean of what the shot itself deals, misses included, before any save and however little is left to lose. */
  damage: number;
}
