import { MANEUVER_CLASSES, type ManeuverClass } from "../../rulesets/3e/helm/helms.ts";
import type { Material, Ram } from "../../rulesets/3e/state/constants.ts";

/** What a piece of text comes to, and whether that is all that it says. */
export interface Reading<Value> {
  value: Value;
  sure: boolean;
}

const NUMBER =
  /([-–−] ?)?(\d{1,3}(?:[,. '’\u00a0\u202f]\d{3}(?!\d)){1,3}|\d{1,15})(?:[.,](\d{1,15}))?(e[+-]?\d{1,2})?/i;
const UNIT = /^(?:(?:spatial )?ton(?:ne)?s?|t|ft|feet|foot|['’′]|hp|(?:hull )?(?:points?|pts))?\.?$/i;
const METRES = /^(?:m|met(?:re|er)s?)\b/i;
const FEET_PER_METRE = 3.281;

export function readNumber(text: string): Reading<number> | null {
  const match = NUMBER.exec(text);
  if (!match) return null;
  const [found, minus, digits = "", fraction = "0", exponent = ""] = match;
  const rest = text.slice(match.index + found.length).trim();
  const size =
    Number(`${digits.replace(/\D/g, "")}.${fraction}${exponent}`) * (METRES.test(rest) ? FEET_PER_METRE : 1);
  const isAlone = /^\+?$/.test(text.slice(0, match.index)) && UNIT.test(rest);
  return {
    value: minus && match.index === 0 ? 0 - Math.round(size) : Math.round(size),
    // 1.200 is twelve hundred in some countries and one and a fifth in others.
    sure: isAlone && Number.isInteger(size) && !digits.includes("."),
  };
}

export function readManeuverClass(text: string): Reading<ManeuverClass> | null {
  const [, letter = "", rest] = /^(?:class )?([a-f])(?![\p{L}\d])(.*)/isu.exec(text) ?? [];
  const value = MANEUVER_CLASSES.find((one) => one === letter.toUpperCase());
  return value ? { value, sure: rest === "" } : null;
}

/** The choice that is named first. It is sure if the text is no more than that choice's own name. */
function readChoice<Choice extends string>(
  text: string,
  words: Record<Choice, RegExp>,
): Reading<Choice> | null {
  const spaced = text
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
  const [first] = (Object.keys(words) as Choice[])
    .map((choice) => ({ choice, at: spaced.search(words[choice]) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return first ? { value: first.choice, sure: spaced === first.choice.replace("-", " ") } : null;
}

export function readMaterial(text: string): Reading<Material> | null {
  return readChoice<Material>(text.replace(/^wood[ ,(]{1,3}(thick|thin)\)?/i, "$1 wood"), {
    "thin-wood": /\bthin ?wood/,
    "thick-wood": /\b(?:thick ?)?wood|\btimber/,
    bone: /\bbone/,
    ceramic: /\bceramic|\bpottery/,
    crystal: /\b(?:rock )?crystal|\bglass/,
    leather: /\bleather|\bhide/,
    metal: /\b(?:metal|iron|steel|bronze)/,
    stone: /\bstone|\brock/,
  });
}

/** A ram of no stated kind is taken to be blunt. */
export function readRam(text: string): Reading<Ram> | null {
  const kind = text.replace(/^(?:1|an?|one) |\bram\b/gi, "").replace(/^no$/i, "none");
  const words = { none: /\bnone/, blunt: /\bblunt/, piercing: /\bpierc/, grappling: /\bgrappl/ };
  return (
    readChoice<Ram>(kind, words) ??
    (/\brams?\b|^(?:yes|y|x|1|true)$/i.test(text) ? { value: "blunt", sure: false } : null)
  );
}

/** The ways of leaving a figure out on purpose. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—]{0,3}|n\/a|none|nil)\.?$/i.test(text);
}
