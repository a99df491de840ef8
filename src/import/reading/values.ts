import type { Material, Ram } from "../../rulesets/3e/state/constants.ts";
import { MANEUVER_CLASSES, type ManeuverClass } from "../../rulesets/3e/state/helms.ts";

/** What a piece of text comes to, and whether that is all that it says. */
export interface Reading<Value> {
  value: Value;
  sure: boolean;
}

const REMARK = /\(([^()]{0,200})\)/g;
/** In brackets these are a second value or a doubt: `(-1)`, `(e)`, `(or 40)`, `(60 when laden)`, `(?)`, `(est.)`. */
const SECOND_THOUGHT =
  /^(?:[^\p{L}]*|[a-f])$|^(?:or|est|approx|about|maybe)\b|^\W?(?:\d+|[a-f]) (?:if|when|with)/iu;

/** A text without its remarks in brackets, such as `(not counting the tail)`. */
export function withoutRemarks(text: string): string {
  return text
    .replace(REMARK, (whole, remark: string) => (SECOND_THOUGHT.test(remark.trim()) ? whole : ""))
    .trim();
}

export function readManeuverClass(text: string): Reading<ManeuverClass> | null {
  const [, letter = "", rest] = /^(?:class )?([a-f])(?![\p{L}\d])(.*)/isu.exec(withoutRemarks(text)) ?? [];
  const value = MANEUVER_CLASSES.find((one) => one === letter.toUpperCase());
  return value ? { value, sure: rest === "" } : null;
}

function lettersOf(text: string): string {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).join(" ");
}

/** The choice that is named first. It is sure if the text is that choice's own name, and no remark names another. */
function readChoice<Choice extends string>(
  text: string,
  words: Record<Choice, RegExp>,
): Reading<Choice> | null {
  const spaced = lettersOf(text);
  const [first, ...others] = (Object.keys(words) as Choice[])
    .map((choice) => ({ choice, at: spaced.search(words[choice]) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  if (!first) return null;
  const bare = lettersOf(withoutRemarks(text));
  return { value: first.choice, sure: others.length === 0 && bare === first.choice.replace("-", " ") };
}

export function readMaterial(text: string): Reading<Material> | null {
  return readChoice<Material>(text.replace(/^wood[ ,(]{1,3}(thick|thin)\)?/i, "$1 wood"), {
    "thin-wood": /\bthin ?wood/,
    "thick-wood": /\b(?<!thin )(?:thick ?)?wood|\btimber/,
    bone: /\bbone/,
    ceramic: /\bceramic|\bpottery/,
    crystal: /\b(?:rock )?crystal|\bglass/,
    leather: /\bleather|\bhide/,
    metal: /\b(?:metal|iron|steel|bronze)/,
    stone: /\bstone|\brock(?! crystal)/,
  });
}

/** A ram of no stated kind is taken to be blunt. */
export function readRam(text: string): Reading<Ram> | null {
  const kind = text
    .replace(/^(?:1|an?|one) |\b(?:ram|forward|fore|bow)\b/gi, "")
    .replace(/^\W*\((\w+)\)$/, "$1")
    .replace(/grasping/i, "grappling")
    .replace(/^no$/i, "none");
  const words = { none: /\bnone/, blunt: /\bblunt/, piercing: /\bpierc/, grappling: /\bgrappl/ };
  const named = readChoice<Ram>(kind, words);
  // A ship has one ram at most.
  if (named) return { ...named, sure: named.sure && !/^\d/.test(kind) };
  return /\brams?\b|^(?:yes|y|x|1|true)$/i.test(text) ? { value: "blunt", sure: false } : null;
}

/** The ways of leaving a figure out on purpose. */
export function isBlank(text: string): boolean {
  return /^(?:[-–—]{0,3}|n\/a|none|nil)\.?$/i.test(text);
}

/** The ways of saying that a ship has no weapons. */
export function saysNone(text: string): boolean {
  return isBlank(text) || /^(?:none|unarmed|no|0)\.?$/i.test(withoutRemarks(text));
}

/** Something guessed or left out: a key under `WILDSPACE.Import.Warning`. A `figure` is a key under `Import.Figure`. */
export interface Warning {
  key: string;
  values: Record<string, string | number>;
}

export type Warn = (key: string, values?: Warning["values"]) => void;
