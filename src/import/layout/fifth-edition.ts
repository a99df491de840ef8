// Reads fifth-edition ship stat blocks, in which the hull, each weapon and each control has its own AC and hit points.
import type { Entry, FigureField } from "./labels.ts";
import { plain } from "./markup.ts";

const LABELS =
  "armou?r class|hit points|damage threshold|creature capacity|cargo capacity|cargo|crew|keel ?/ ?beam|keel|beam|tonnage|speed|travel pace|cost";
const FIGURE = new RegExp(`(?<!\\(|/ ?)\\b(${LABELS})\\b[: ]{0,4}(?=[\\d—-]|fly|water)`, "gi");

/** The nearest of our weapons to each siege engine. */
const WEAPONS = {
  ballista: "Medium Ballista",
  mangonel: "Medium Catapult",
  trebuchet: "Heavy Catapult",
  cannon: "Bombard",
};
const WEAPON = new RegExp(Object.keys(WEAPONS).join("|"), "i");
const WEAPON_HEADING = /^weapons?:\s*/i;
const FITTING = /^(?:control|movement)\b|^(?:spelljamming )?helm\b|^(?:sails|oars)\b/i;
const SIZE_LINE = /\bvehicle\b.{0,20}?\((\d{1,5}) ?ft\.? by (\d{1,5}) ?ft/i;

/** A heading, and the figures and other lines beneath it. */
interface Component {
  title: string;
  figures: Map<string, string>;
  lines: string[];
}

export function isFifthEdition(text: string): boolean {
  const marks = [/armou?r class\W{0,6}\d/i, /hit points\W{0,6}\d/i];
  return (
    marks.every((mark) => mark.test(text)) &&
    !/hull points|armou?r rating|man\w{2,4}ability class/i.test(text)
  );
}

function figuresOn(line: string): [label: string, value: string][] {
  const found = [...line.matchAll(FIGURE)];
  if (found[0]?.index !== 0) return [];
  return found.map(({ 0: whole, 1: label = "", index }, at) => [
    label
      .toLowerCase()
      .replace("armour", "armor")
      .replace(/ ?\/ ?/, "/"),
    line.slice(index + whole.length, found[at + 1]?.index).replace(/[\s|,;]+$/, ""),
  ]);
}

/** A line opens a component if figures or a ship's size follow it, or if it lists a weapon. */
function componentsOf(lines: string[]): Component[] {
  const components: Component[] = [{ title: "", figures: new Map(), lines: [] }];
  for (const [at, line] of lines.entries()) {
    const [figures, next = ""] = [figuresOn(line), lines[at + 1]];
    const isTitle =
      line.length <= 60 &&
      !SIZE_LINE.test(line) &&
      (figuresOn(next)[0]?.[0] === "armor class" || SIZE_LINE.test(next));
    const current = components.at(-1) as Component;
    if (figures.length === 0 && (isTitle || WEAPON_HEADING.test(line)))
      components.push({ title: line, figures: new Map(), lines: [] });
    else if (figures.length === 0) current.lines.push(line);
    for (const [label, value] of figures) if (!current.figures.has(label)) current.figures.set(label, value);
  }
  return components.filter(({ title, figures }) => title !== "" || figures.size > 0);
}

function firstNumber(text: string): number | null {
  const digits = /^\d[\d,]{0,8}/.exec(text)?.[0];
  return digits ? Number(digits.replaceAll(",", "")) : null;
}

/** `2 Mangonels (Crew: 5 Each)` and `Weapons: Mangonels (2)` both give `2 Medium Catapult`. */
function weaponOf(title: string): string {
  const text = title.replace(WEAPON_HEADING, "");
  const count = /^\d{1,3}\b|(?<=\()\d{1,3}(?=\))/.exec(text)?.[0] ?? "1";
  const kind = WEAPON.exec(text)?.[0].toLowerCase() as keyof typeof WEAPONS | undefined;
  const name = text.replace(/\(.*/, "").replace(/^\d+ /, "").trim();
  if (!kind && /\bram\b/i.test(name)) return /piercing|grappling/i.test(name) ? name : "Blunt Ram";
  return `${count} ${kind ? WEAPONS[kind] : name}`;
}

/** Hull is a tenth of the hit points, and Armour Rating is 20 less the AC. */
function addFigures({ stated, notes }: Entry, { figures, lines }: Component): void {
  const state = (field: FigureField, label: string, value: string | number): void =>
    void stated.push({ field, label, value: String(value) });
  for (const [label, text] of figures) {
    const value = firstNumber(text);
    if (label === "armor class" && value !== null) state("armourRating", label, 20 - value);
    else if (label === "hit points" && value !== null)
      state("hull", label, Math.max(1, Math.floor(value / 10)));
    else if ((label === "crew" || label === "creature capacity") && value !== null)
      state("minCrew", label, value);
    else if (label === "tonnage") state("tons", label, text);
    else if (label === "keel" || label === "beam") state(label, label, text);
    else if (label === "keel/beam") state("dimensions", label, text.replace("/", " x "));
    else notes.push(`${label}: ${text}`);
    if (label === "hit points" && text.includes("(")) notes.push(`${label}: ${text}`);
    const material = label === "armor class" && /\((.+)\)/.exec(text)?.[1];
    if (material) state("material", label, /^wood$/i.test(material) ? "thick wood" : material);
  }
  for (const line of lines) {
    const [, keel, beam] = SIZE_LINE.exec(line) ?? [];
    if (keel) state("dimensions", "", `${keel} x ${beam}`);
    else notes.push(line);
  }
}

function isShip({ figures, lines }: Component): boolean {
  return (
    ["damage threshold", "crew", "creature capacity", "keel/beam"].some((label) => figures.has(label)) ||
    lines.some((line) => SIZE_LINE.test(line))
  );
}

export function fifthEditionEntries(lines: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  const words = lines
    .map((line) => plain(line).replace(/^[\s|#>*_]+|[\s|*_]+$/g, ""))
    .filter((line) => /[\p{L}\d]/u.test(line));
  for (const component of componentsOf(words)) {
    const { title } = component;
    const ship = entries.at(-1);
    const isWeapon = WEAPON_HEADING.test(title) || /\(crew\b|\bram$/i.test(title);
    if (ship && /^hull$/i.test(title)) addFigures(ship, component);
    else if (ship && FITTING.test(title)) ship.notes.push(title);
    else if (ship && (isWeapon || !isShip(component)))
      ship.stated.push({ field: "weapons", label: "", value: weaponOf(title) });
    else {
      entries.push({
        stated: title ? [{ field: "name", label: "", value: title }] : [],
        notes: [],
        rivalNames: [],
        skipped: [],
      });
      addFigures(entries.at(-1) as Entry, component);
    }
  }
  return entries;
}
