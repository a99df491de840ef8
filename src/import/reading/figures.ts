import { type Bounds, BOUNDS } from "../../engine/state/bounds.ts";
import type { ManeuverClass } from "../../rulesets/3e/helm/helms.ts";
import type { Material, Ram } from "../../rulesets/3e/state/constants.ts";
import type { Stated } from "../layout/labels.ts";
import { isBlank, type Reading, readManeuverClass, readMaterial, readNumber, readRam } from "./values.ts";
import type { Warn } from "./warning.ts";

/** A ship's figures as they were given: null for one that was not, or was not understood. */
export interface Figures {
  name: string | null;
  tons: number | null;
  hull: number | null;
  minCrew: number | null;
  maxCrew: number | null;
  maneuverClass: ManeuverClass | null;
  armourRating: number | null;
  material: Material | null;
  keel: number | null;
  beam: number | null;
  ram: Ram | null;
  /** What drives it, in the writer's words. */
  helm: string | null;
  rating: number | null;
}

export type Figure = keyof Figures;

const LONGEST_NAME = 100;

const LIMITS: Partial<Record<Figure, Bounds>> = {
  tons: BOUNDS.tons,
  hull: BOUNDS.fullHull,
  minCrew: BOUNDS.people,
  maxCrew: BOUNDS.people,
  armourRating: BOUNDS.armourRating,
  keel: BOUNDS.feet,
  beam: BOUNDS.feet,
  rating: BOUNDS.rating,
};

const READERS: { [Key in Figure]: (text: string) => Reading<Figures[Key]> | null } = {
  name: (text) => ({
    value: text.slice(0, LONGEST_NAME).replace(/\s+/g, " "),
    sure: text.length <= LONGEST_NAME && !text.includes("\uFFFD"),
  }),
  tons: readNumber,
  hull: readNumber,
  minCrew: readNumber,
  maxCrew: readNumber,
  maneuverClass: readManeuverClass,
  armourRating: readNumber,
  material: readMaterial,
  keel: readNumber,
  beam: readNumber,
  ram: readRam,
  helm: (text) => ({ value: text, sure: true }),
  rating: (text) => (/helmsman|varies/i.test(text) ? { value: null, sure: true } : readNumber(text)),
};

/** Spreadsheets turn a crew of 6/18 into the 18th of June. */
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b/i;

function halves(text: string, divider: RegExp): [string, string] {
  const match = divider.exec(text);
  return match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text, ""];
}

/** Some labels hold two figures. */
function figuresIn({ field, value }: Stated, warn: Warn): [Figure, string][] {
  if (field === "weapons" || field === "aside") return [];
  if (field === "dimensions") {
    const [keel, beam] = halves(value, /[x×/]| by /i);
    return [
      ["keel", keel],
      ["beam", beam],
    ];
  }
  if (field !== "crew") return [[field, value]];
  if (DATE.test(value)) {
    warn("crewAsDate", { text: value });
    return [];
  }
  const [least, most] = halves(value, /^[^(]*\//.test(value) ? /\// : /(?<=^[\d, ]{1,9})(?:[-–]|to)/);
  return [
    ["minCrew", least],
    ["maxCrew", most],
  ];
}

function readFigure<Key extends Figure>(figure: Key, text: string, warn: Warn): Figures[Key] | null {
  const reading = READERS[figure](figure === "name" ? text : text.normalize("NFKC"));
  const limits = LIMITS[figure];
  if (!reading) {
    warn("unread", { figure, text });
    return null;
  }
  const { value, sure } = reading;
  if (limits && typeof value === "number" && (value < limits.min || value > limits.max)) {
    warn("outOfBounds", { figure, text, min: limits.min, max: limits.max });
    return null;
  }
  if (!sure) warn("doubtful", { figure, text, value: value ?? "" });
  return value;
}

export function noFigures(): Figures {
  return Object.fromEntries(Object.keys(READERS).map((figure) => [figure, null])) as Record<Figure, null>;
}

/** Adds what was stated to the figures. The first to be given stands. */
export function addFigures(figures: Figures, stated: Stated, warn: Warn): void {
  for (const [figure, untrimmed] of figuresIn(stated, warn)) {
    const text = untrimmed.trim();
    if (isBlank(text)) continue;
    const value = readFigure(figure, text, warn);
    if (figures[figure] === null) Object.assign(figures, { [figure]: value });
    else if (value !== null && value !== figures[figure]) warn("repeated", { figure, text });
  }
}
