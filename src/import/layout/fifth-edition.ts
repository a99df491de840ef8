// Reads fifth-edition ship stat blocks, in which the hull, each weapon and each control has its own AC and hit points.
import { type Line, linesOf } from "./fifth-edition-lines.ts";
import { FITTING, HULL, type Part, partsOf } from "./fifth-edition-parts.ts";
import { namesWeapon, weaponsIn } from "./fifth-edition-weapons.ts";
import type { Entry, FigureField } from "./labels.ts";

const HIT_POINTS_TO_HULL = 10;
/** `HP` alone is hull points. */
const OWN_WORDS = /hit\spoints|damage\sthreshold/i;
const OLDER_WORDS = /hull points|armou?r rating|man\w{2,4}ability class/i;
/** What no weapon or control has. */
const SHIP_FIGURES = ["size", "creature capacity", "cargo", "cargo capacity", "keel/beam", "keel", "tonnage"];

function isFifthEdition(lines: readonly Line[]): boolean {
  const read = lines.filter(({ note }) => !note);
  const gives = (wanted: string): boolean =>
    read.some(({ figures }) => figures.some(([label]) => label === wanted));
  const says = (words: RegExp): boolean => read.some(({ text }) => words.test(text));
  return gives("armor class") && gives("hit points") && says(OWN_WORDS) && !says(OLDER_WORDS);
}

function firstNumber(text: string): number | null {
  const digits = /^\d[\d,]{0,8}/.exec(text)?.[0];
  return digits ? Number(digits.replaceAll(",", "")) : null;
}

function state({ stated }: Entry, field: FigureField, label: string, value: string | number): void {
  stated.push({ field, label, value: String(value) });
}

/** `120/300` is a ship that has 120 left of 300. */
function addHitPoints(entry: Entry, label: string, text: string, left: number): void {
  const most = firstNumber(text.replace(/^[\d,]{1,9} ?\/ ?/, "")) ?? left;
  const hull = Math.max(1, Math.floor(most / HIT_POINTS_TO_HULL));
  state(entry, "hull", label, hull);
  if (left < most) entry.hullLeft = Math.min(hull, Math.ceil(left / HIT_POINTS_TO_HULL));
  if (text.includes("(")) entry.notes.push(`${label}: ${text}`);
}

function addArmour(entry: Entry, label: string, text: string, armourClass: number): void {
  state(entry, "armourRating", label, 20 - armourClass);
  const material = /\(([^()]{1,100})\)/.exec(text)?.[1];
  if (material) state(entry, "material", label, /^wood$/i.test(material) ? "thick wood" : material);
}

function addFigures(entry: Entry, { figures, lines }: Part): void {
  for (const [label, text] of figures) {
    const value = firstNumber(text);
    if (label === "armor class" && value !== null) addArmour(entry, label, text, value);
    else if (label === "hit points" && value !== null) addHitPoints(entry, label, text, value);
    else if (label === "crew" && value !== null) state(entry, "minCrew", label, value);
    // A capacity that does not name its crew counts the passengers too.
    else if (label === "creature capacity" && value !== null)
      state(entry, /^[\d,]+ crew/i.test(text) ? "minCrew" : "maxCrew", label, value);
    else if (label === "tonnage") state(entry, "tons", label, text);
    else if (label === "cost") state(entry, "cost", label, text);
    else if (label === "cargo" || label === "cargo capacity") state(entry, "cargo", label, text);
    else if (label === "keel" || label === "beam") state(entry, label, label, text);
    else if (label === "keel/beam" || label === "size")
      state(entry, "dimensions", label, text.replace("/", " x "));
    else entry.notes.push(`${label}: ${text}`);
  }
  for (const line of lines) entry.notes.push(line);
}

/** An unknown name with only an AC and hit points is another ship, unless it attacks or there are several of it. */
function isWeapon({ title, figures, lines }: Part): boolean {
  if (figures.has("crew") && figures.has("damage threshold")) return false;
  const attacks = lines.some((line) => /weapon attack|attack roll|\d to hit/i.test(line));
  return namesWeapon(title) || (title !== "" && (attacks || /each/i.test(figures.get("hit points") ?? "")));
}

function entryOf(part: Part): Entry {
  const entry: Entry = { stated: [], notes: [], rivalNames: part.rivals, skipped: [] };
  if (part.title && !HULL.test(part.title)) state(entry, "name", "", part.title);
  addFigures(entry, part);
  return entry;
}

/** Null for a text that is not fifth edition. */
export function fifthEditionEntries(written: readonly string[]): Entry[] | null {
  const lines = written.some((line) => OWN_WORDS.test(line)) ? linesOf(written) : [];
  if (!isFifthEdition(lines)) return null;
  const entries: Entry[] = [];
  for (const part of partsOf(lines)) {
    const { title, weapons, figures } = part;
    const ship = entries.at(-1);
    const isOfShip = !!ship && !SHIP_FIGURES.some((label) => figures.has(label));
    if (ship && HULL.test(title)) addFigures(ship, part);
    else if (isOfShip && FITTING.test(title)) ship.notes.push(title);
    else if (ship && (weapons !== null || (isOfShip && isWeapon(part)))) {
      for (const weapon of weaponsIn(weapons ?? title)) state(ship, "weapons", "", weapon);
      // A list may stand among the ship's own figures, and those that follow it have no AC of their own.
      if (weapons !== null && !figures.has("armor class") && !/\(crew/i.test(title)) addFigures(ship, part);
    } else entries.push(entryOf(part));
  }
  return entries;
}
