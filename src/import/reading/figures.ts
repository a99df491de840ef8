import { type Bounds, BOUNDS } from "../../engine/state/bounds.ts";
import { isExtra, type Stated } from "../words/labels.ts";
import { firstVariantOf, outsideBrackets } from "../words/prose.ts";
import { readCargo, readFeet, readNumber, readTons, readWhole } from "./numbers.ts";
import {
  isBlank,
  type Reading,
  readManeuverClass,
  readMaterial,
  readRam,
  type Warn,
  withoutRemarks,
} from "./values.ts";

/** A ship's figures as they were given: null for one that was not, or was not understood. */
export type Figures = { [Key in Figure]: NonNullable<ReturnType<(typeof READERS)[Key]>>["value"] | null };

export type Figure = keyof typeof READERS;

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
  cost: BOUNDS.gold,
  cargo: BOUNDS.hold,
  air: BOUNDS.personDays,
};

/** A rating off its scale is a mistake, but a ship may truly be larger than the rules allow. */
const RATINGS: readonly Figure[] = ["armourRating", "rating"];

const BY_HELMSMAN = /helms?m[ae]n|^(?:as |per |by ){1,2}helm\b|varies/i;

/** Whether an SR is the helmsman's and nothing else. */
export function isHelmsmans(rating: string): boolean {
  return /helm/i.test(rating) && BY_HELMSMAN.test(rating) && !/\d/.test(rating);
}

/** A helmsman's SR needs no figure, and numbers beside it are for other engines. A modifier to it cannot be stored. */
function readRating(text: string): Reading<number | null> | null {
  if (!BY_HELMSMAN.test(text)) return readNumber(text);
  return { value: null, sure: !/\+ ?\d|m[ae]n ?[-–−] ?\d/i.test(text) };
}

/** `helm` is in the writer's words, `cost` in gp, `cargo` in tons that may be a fraction, and `air` in person-days. */
const READERS = {
  name: (text: string) => ({
    value: text.slice(0, LONGEST_NAME).replace(/\s+/g, " "),
    sure: text.length <= LONGEST_NAME,
  }),
  tons: readTons,
  hull: readNumber,
  minCrew: readNumber,
  maxCrew: readNumber,
  maneuverClass: readManeuverClass,
  armourRating: readNumber,
  material: readMaterial,
  keel: readFeet,
  beam: readFeet,
  ram: readRam,
  helm: (text: string) => ({ value: text, sure: true }),
  rating: readRating,
  cost: readWhole("gold"),
  cargo: readCargo,
  air: readWhole("air"),
};

/** Spreadsheets turn a crew of 6/18 into the 18th of June. */
const DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b/i;

/** Two figures, from the text on either side of a divider. */
function halves(text: string, divider: RegExp, first: Figure, second: Figure): [Figure, string][] {
  const { index = text.length, 0: found = "" } = divider.exec(outsideBrackets(text)) ?? {};
  return [
    [first, text.slice(0, index)],
    [second, text.slice(index + found.length)],
  ];
}

/** Some labels hold two figures. A bare number is in the unit that its label gives, as under `Keel (m)`. */
function figuresIn({ field, label, value }: Stated, warn: Warn): [Figure, string][] {
  if (field === "dimensions") return halves(value, /[x×/]| by /i, "keel", "beam");
  const unit = /^[\d,.]+$/.test(value) ? /\((m|lbs?|[scp]p)\.?\)/i.exec(label)?.[1] : undefined;
  if (field !== "crew") return field in READERS ? [[field as Figure, unit ? `${value} ${unit}` : value]] : [];
  if (DATE.test(outsideBrackets(value))) {
    warn("crewAsDate", { text: value });
    return [];
  }
  const divider = outsideBrackets(value).includes("/") ? /\// : /(?<=^[\d, ]{1,9})(?:[-–]|to)/;
  return halves(value, divider, "minCrew", "maxCrew");
}

/** The space keeps `1½` from becoming eleven halves. */
function normalised(text: string): string {
  return text
    .replace(/(?<=\d)[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .replaceAll("⁄", "/");
}

function readFigure(figure: Figure, text: string, warn: Warn): Figures[Figure] {
  const reading = READERS[figure](figure === "name" ? text : normalised(text));
  const limits = LIMITS[figure];
  if (!reading) {
    warn("unread", { figure, text });
    return null;
  }
  const { value, sure } = reading;
  const isOver = !!limits && typeof value === "number" && value > limits.max;
  if (limits && typeof value === "number" && (value < limits.min || (isOver && RATINGS.includes(figure)))) {
    warn("outOfBounds", { figure, text, min: limits.min, max: limits.max });
    return null;
  }
  if (isOver) warn("capped", { figure, text, max: limits.max });
  else if (!sure && value === null) warn("byHelmsman", { text });
  else if (!sure) warn("doubtful", { figure, text, value: value ?? "" });
  return value;
}

/** The figures, with none above the most that a ship can store. */
export function capped(figures: Figures): Figures {
  const lowered = Object.entries(LIMITS).map(([figure, { max }]) => {
    const value = figures[figure as Figure];
    return [figure, typeof value === "number" ? Math.min(value, max) : value];
  });
  return { ...figures, ...(Object.fromEntries(lowered) as Partial<Figures>) };
}

/** Of several versions of a ship, the first is read. */
function firstVariant(stated: Stated, warn: Warn): Stated {
  const first = stated.field === "name" || stated.field === "aside" ? null : firstVariantOf(stated.value);
  if (first === null) return stated;
  warn("variant", { label: stated.label, text: stated.value.replaceAll("\n", "; "), first });
  return { ...stated, value: first };
}

/** A ship needs no cost, cargo or air, so it is no fault that one is unknown. */
function isLeftOut(figure: Figure, text: string): boolean {
  if (figure === "cargo" && /^(?:none|nil)\.?$/i.test(text)) return false;
  return isBlank(text) || (isExtra(figure) && /^(?:\?+|n\/a|unknown|)$/i.test(withoutRemarks(text)));
}

export function noFigures(): Figures {
  return Object.fromEntries(Object.keys(READERS).map((figure) => [figure, null])) as Record<Figure, null>;
}

/** Adds what was stated to the figures. The first to be given stands. */
export function addFigures(figures: Figures, stated: Stated, warn: Warn): void {
  for (const [figure, untrimmed] of figuresIn(firstVariant(stated, warn), warn)) {
    const text = untrimmed.trim();
    if (isLeftOut(figure, text)) continue;
    const value = readFigure(figure, text, warn);
    if (figures[figure] === null) Object.assign(figures, { [figure]: value });
    else if (value !== null && value !== figures[figure]) warn("repeated", { figure, text });
  }
}
