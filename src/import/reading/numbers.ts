// Reads numbers as they are written in stat blocks, with their units.
import { type Reading, withoutRemarks } from "./values.ts";

const NUMBER =
  /([-–−] ?)?(\d{1,3}(?:[,. '’\u00a0\u202f]\d{3}(?!\d)){1,3}|\d{1,15})(?:[.,](\d{1,15}))?(e[+-]?\d{1,2})?/i;
const FRACTION = /^(?:(\d{1,6})[ -])?([1-9]) ?\/ ?(\d{1,2})(?!\d)/;
const MULTIPLE = /^(?:k|thousand|million|billion)\b/i;
const MULTIPLES: Partial<Record<string, number>> = { k: 1e3, thousand: 1e3, million: 1e6, billion: 1e9 };
/** The far end of a range, which stands between a number and its unit. */
const RANGE = /^(?:\+|(?:[-–/]|to|or) ?[\d,.]{1,20}) ?/i;
/** Neither changes what the number comes to. */
const HARMLESS_LEAD = /^(?:\+|up to |)$/i;

/** Each unit, and what one of it comes to. */
type Units = readonly (readonly [RegExp, number])[];

const TON = /^(?:(?:spatial )?ton(?:ne)?s?|t)\b/i;
const COUNTS: Units = [[/^(?:hp|crew|(?:hull )?(?:points?|pts))\b/i, 1]];
const FEET: Units = [
  [/^(?:(?:ft|feet|foot)\b|['’′])/i, 1],
  [/^(?:m|met(?:re|er)s?)\b/i, 3.281],
];
const GOLD: Units = [[/^(?:g\.?p|gold(?: pieces)?)\b/i, 1]];
const LOAD: Units = [
  [TON, 1],
  [/^(?:lbs?|pounds?)\b/i, 1 / 2000],
];
const AIR: Units = [[/^(?:man|person|crew)[ -]?days?\b/i, 1]];

/** The first number in a text, and what stands on either side of it. */
function firstNumber(text: string): (Reading<number> & { after: string }) | null {
  // `3/4` is a fraction, and `40/60` is two sizes.
  const [fraction = "", whole = "0", over = "", under = ""] = FRACTION.exec(text) ?? [];
  const part = Number(over) / Number(under);
  if (part < 1 && Number(under) <= 16)
    return { value: Number(whole) + part, sure: true, after: text.slice(fraction.length) };
  const match = NUMBER.exec(text);
  if (!match) return null;
  const [found, minus, digits = "", decimals = "0", exponent = ""] = match;
  // 1.200 is twelve hundred in some countries and one and a fifth in others, but 0.125 is an eighth in all.
  const isSmall = /^0[.,]\d{3}$/.test(digits);
  const size = Number(
    isSmall ? digits.replace(",", ".") : `${digits.replace(/\D/g, "")}.${decimals}${exponent}`,
  );
  return {
    value: minus && match.index === 0 ? 0 - size : size,
    sure: HARMLESS_LEAD.test(text.slice(0, match.index)) && (isSmall || !digits.includes(".")),
    after: text.slice(match.index + found.length),
  };
}

/** An amount is `foreign` if a word that is none of its units follows it. */
function amountOf(text: string, units: Units): (Reading<number> & { foreign: boolean }) | null {
  const number = firstNumber((withoutRemarks(text) || text).replace(/^\.(?=\d)/, "0."));
  if (!number) return null;
  const range = RANGE.exec(number.after.trim())?.[0] ?? "";
  const afterRange = number.after.trim().slice(range.length);
  const multiple = MULTIPLE.exec(afterRange)?.[0] ?? "";
  const tail = afterRange.slice(multiple.length).trim();
  const [unit, worth = 1] = units.find(([pattern]) => pattern.test(tail)) ?? [];
  const rest = unit ? tail.replace(unit, "") : tail;
  return {
    // Twelve digits leave out the noise of binary fractions, which would round 1.1 thousand up to 1,101.
    value: Number((number.value * (MULTIPLES[multiple.toLowerCase()] ?? 1) * worth).toPrecision(12)),
    sure: number.sure && range === "" && /^\.?$/.test(rest),
    foreign: !unit && /^\p{L}/u.test(tail),
  };
}

function rounded(amount: Reading<number> | null): Reading<number> | null {
  return amount && { value: Math.round(amount.value), sure: amount.sure && Number.isInteger(amount.value) };
}

/** Null for an amount in some other unit: four months of air are not four days. */
function strictly(text: string, units: Units): Reading<number> | null {
  const amount = amountOf(text, units);
  return amount?.foreign ? null : amount;
}

export function readNumber(text: string): Reading<number> | null {
  const reading = rounded(amountOf(text, COUNTS));
  // Hull points and ratings have no fractions, so `4/6` is two values.
  return FRACTION.test(text) ? { value: Number.parseInt(text), sure: false } : reading;
}

export function readFeet(text: string): Reading<number> | null {
  return rounded(amountOf(text, FEET));
}

/** In feet a round, of which a mile an hour is ten. A flying speed comes before any other. */
export function readSpeed(text: string): number | null {
  const speed = /\bfly(?:ing)? (\d.*)/i.exec(text)?.[1] ?? /\d.*/.exec(withoutRemarks(text))?.[0] ?? "";
  return strictly(speed, [[/^(?:mph|miles? (?:per|an) hour)/i, 10], ...FEET])?.value ?? null;
}

export function readTons(text: string): Reading<number> | null {
  const amount = amountOf(text, [[TON, 1]]);
  return amount && { value: Math.ceil(amount.value), sure: amount.sure };
}

export function readWhole(unit: "gold" | "air"): (text: string) => Reading<number> | null {
  return (text) => rounded(strictly(text, unit === "gold" ? GOLD : AIR));
}

export function readCargo(text: string): Reading<number> | null {
  return /^(?:none|nil)\.?$/i.test(text)
    ? { value: 0, sure: true }
    : strictly(text.replace(/\/ ?[\d,]+ passengers?$/i, ""), LOAD);
}
