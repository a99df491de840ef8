// Reads a table as ships, as a ship's weapons or components, or as lines of a stat block.
import { fieldOf, isCountLabel, isFigure, isShipsOwn, noteOf, type Stated } from "../words/labels.ts";
import { isHeader, isSideways } from "../tree/tree.ts";
import { mentionsWeapon } from "../words/weapon-words.ts";
import type { Entry } from "./blocks.ts";

type Pair = Pick<Stated, "label" | "value">;

const PARTS = /^(?:component|part|section)s?$|^weapon \w/i;
const SIZE_CLASS =
  /^(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal|awesome)\b[^a-z]*(?:\(.*|tons?|ft\.?|[ivx]+)?$/i;
const PART_COLUMN = /^damage$|\brange$/i;
const DESCRIBES_WEAPON = /^(?:size|type|name|weapons?|armaments?|position|location|arcs?|mount|facing)$/i;

/** `2 heavy catapult aft`, from a weapon's labelled values. The first is its name, whatever its label. */
export function weaponLine(pairs: readonly Pair[]): string {
  const isRam = pairs.some(({ value }) => /^ram\b/i.test(value));
  const words = pairs.map(({ label, value }, at) => {
    const isSize = /^(?:light|medium|heavy)$/i.test(value);
    if (isSize || DESCRIBES_WEAPON.test(label) || (isRam && /type$/i.test(label))) return value;
    return at === 0 && !isCountLabel(label) ? value.replace(/^(?:type|name):$|:$/i, "") : "";
  });
  const count = pairs.find(({ label }) => isCountLabel(label))?.value ?? "";
  return `${count} ${words.join(" ")}`.replace(/ +/g, " ").replace("pierce", "piercing");
}

function pairsOf([header = [], ...rows]: readonly string[][]): Pair[][] {
  return rows.map((row) => row.map((value, at) => ({ label: header[at] ?? "", value })));
}

/** The cells of each line that a table of no ships comes to. */
export function tableLines(rows: readonly string[][], isArmament: boolean): string[][] {
  const [header = []] = rows;
  const isOfWeapons =
    rows.some((row) => row.some(mentionsWeapon)) && !header.some((cell) => /^\d/.test(cell));
  if (isOfWeapons && (header.some(isCountLabel) || (isArmament && DESCRIBES_WEAPON.test(header[0] ?? "")))) {
    const list = pairsOf(rows).map((pairs) => [weaponLine(pairs)]);
    return isArmament ? list : [["Weapons:"], ...list];
  }
  if (PARTS.test(header[0] ?? "") && header.some((cell) => fieldOf(cell) === "hitPoints"))
    return pairsOf(rows).flatMap(([name, ...pairs]) => [[name?.value ?? ""], pairs.map(noteOf)]);
  if (isHeader(header) && rows.length === 2) return pairsOf(rows).map((pairs) => pairs.map(noteOf));
  const hasHeader = isHeader(header) || header.slice(0, 2).filter(fieldOf).length === 2;
  return rows.map((row) => {
    const [first = "", ...rest] = row.filter(Boolean);
    const isLabelled = !hasHeader && (fieldOf(first) !== null || /[:=]|\d$/.test(first));
    if (isLabelled || rest.length === 0) return [first, ...rest];
    return [rest.length === 1 ? `${first}: ${rest[0]}` : `Note: ${[first, ...rest].join(", ")}`];
  });
}

/** Null for a table of anything else. Rows that are no ship stay with the ship nearest above. */
export function shipsIn(table: string[][]): Entry[] | null {
  const turned = isSideways(table) && table[0]?.map((_, at) => table.map((row) => row[at] ?? ""));
  const rows = turned || table;
  const [header = [], first = []] = rows;
  const fields = header.map(fieldOf);
  // With no column called Name, the names are in the first that has words and is no figure.
  const firstFree = fields.findIndex((field, at) => field === null && /\p{L}/u.test(first[at] ?? "name"));
  const nameAt = fields.includes("name") ? fields.indexOf("name") : firstFree < 2 ? firstFree : -1;
  const isOfParts = header.some((cell) => isCountLabel(cell) || PART_COLUMN.test(cell));
  // A row of a table of size classes gives the usual figures of many ships, and has no other name than its size.
  const isOfSizes =
    rows.length > 2 && rows.slice(1).every((row) => SIZE_CLASS.test(row[Math.max(0, nameAt)] ?? ""));
  const isOfShips =
    !PARTS.test(header[0] ?? "") && !isOfSizes && (fields.some(isShipsOwn) || (nameAt >= 0 && !isOfParts));
  if (!(turned || isHeader(header)) || !isOfShips || (nameAt < 0 && rows.length === 2)) return null;
  const entries: Entry[] = [];
  const strays: [number, string][] = [];
  for (const pairs of pairsOf(rows)) {
    const stated = pairs
      .slice(0, header.length)
      .map((pair, at): Stated => ({ ...pair, field: at === nameAt ? "name" : (fields[at] ?? "aside") }))
      .filter(({ value }) => value !== "");
    const isTotal = stated.some(({ value }) => /^(?:grand |sub-?)?totals?:?$/i.test(value));
    const isShip = !isTotal && stated.some(({ field }) => isFigure(field));
    if (isShip) entries.push({ stated, warnings: [] });
    const text = pairs
      .slice(isShip ? header.length : 0)
      .flatMap(({ value }) => value || [])
      .join(", ");
    if (text) strays.push([Math.max(0, entries.length - 1), text]);
  }
  for (const [at, text] of strays) {
    entries[at]?.warnings.push({ key: "skipped", values: { text } });
    entries[at]?.stated.push({ field: "aside", label: "", value: text });
  }
  return entries;
}
