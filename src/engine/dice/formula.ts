import { memoize } from "../memoize.ts";
import type { Dice, Die, Purpose } from "./dice.ts";

export const FORMULA_LIMITS = { length: 40, dice: 100, sides: 1000, flat: 10_000 } as const;

interface Formula {
  /** The number of sides of each die. */
  dice: number[];
  flat: number;
}

export interface Rolled {
  dice: Die[];
  flat: number;
  total: number;
}

const remembered = memoize<Formula | null>();

const TERM = /^(?:\+(\d*)d(\d+)|([+-]\d+))$/;

/** Reads dice and whole numbers joined by signs, such as `2d4 + 1`. Null for anything else. */
export function parseFormula(text: string): Formula | null {
  return text.length > FORMULA_LIMITS.length ? null : remembered(text, () => parse(text));
}

function parse(text: string): Formula | null {
  const signed = text
    .trim()
    .toLowerCase()
    .replace(/\s*([+-])\s*/g, "$1")
    .replace(/^(?![+-])/, "+");
  const formula: Formula = { dice: [], flat: 0 };
  for (const term of signed.split(/(?=[+-])/)) {
    const [matched, count, sides, flat] = TERM.exec(term) ?? [];
    if (!matched) return null;
    if (flat) formula.flat += Number(flat);
    else if (!addDice(formula, count ? Number(count) : 1, Number(sides))) return null;
  }
  return Math.abs(formula.flat) <= FORMULA_LIMITS.flat ? formula : null;
}

function addDice(formula: Formula, count: number, sides: number): boolean {
  if (count < 1 || formula.dice.length + count > FORMULA_LIMITS.dice) return false;
  if (sides < 1 || sides > FORMULA_LIMITS.sides) return false;
  formula.dice.push(...Array<number>(count).fill(sides));
  return true;
}

export function isFormula(text: string): boolean {
  return parseFormula(text) !== null;
}

/** False for a formula such as `0`, which is how a weapon says that it does no such damage. */
export function canHarm(text: string): boolean {
  const formula = parseFormula(text);
  return formula !== null && (formula.dice.length > 0 || formula.flat > 0);
}

export function highestRoll(text: string): number {
  const { dice = [], flat = 0 } = parseFormula(text) ?? {};
  return dice.reduce((total, sides) => total + sides, flat);
}

/** Formulas are checked where they are typed or loaded, so a bad one here is a bug. */
export function rollFormula(text: string, dice: Dice, purpose: Purpose): Rolled {
  const formula = parseFormula(text);
  if (!formula) throw new RangeError(`Not a dice formula: ${text}`);
  const rolled = formula.dice.map((sides) => ({ sides, face: dice(sides, purpose) }));
  const total = rolled.reduce((sum, die) => sum + die.face, formula.flat);
  return { dice: rolled, flat: formula.flat, total };
}
