// Walks the tree, and sorts what it says by ship.
import { type Phrase, phrasesOf } from "../tree/phrases.ts";
import type { Branch, Node } from "../tree/tree.ts";
import { fieldOf, isCountLabel, isExtra, isFigure, noteOf } from "../words/labels.ts";
import { firstVariantOf, headsSection, isVariantLabel } from "../words/prose.ts";
import { opensWithWeapon } from "../words/weapon-words.ts";
import { type Entry, readBlocks } from "./blocks.ts";
import { shipsIn, tableLines, weaponLine } from "./tables.ts";

const LONGEST_VALUE = 80;
const LONGEST_VARIANTS = 1000;

/** A label with nothing after it takes the next cell or line as its value. */
function isValueOf(last: Phrase, next: Phrase): boolean {
  if (!last.field || last.value !== "" || next.field !== null || next.heading) return false;
  if (next.rightColumn) return true;
  if (last.field === "ram" && opensWithWeapon(next.value) && !/\bram\b/i.test(next.value)) return false;
  const isBare = !next.afterGap && !next.prose && !headsSection(next.value) && !next.value.endsWith(":");
  return last.field !== "weapons" && isBare && next.value.length <= LONGEST_VALUE;
}

/** `large: 700 tons`, under `Tonnage: small: 300 tons` or a bare `Tonnage:`. */
function isVariantOf(last: Phrase, next: Phrase): boolean {
  const takesVariants = (isFigure(last.field) || isExtra(last.field)) && last.field !== "weapons";
  if (!takesVariants || next.field !== "aside" || fieldOf(next.label) !== null) return false;
  const isUnder = isVariantLabel(next.label) || (next.depth > last.depth && !next.afterGap);
  const isOpen = last.value === "" || firstVariantOf(last.value) !== null;
  return isUnder && isOpen && last.value.length < LONGEST_VARIANTS;
}

/** An item of a list that gives a weapon's type, size and number apart has these labelled values. */
function recordOf(item: Branch): Branch[] {
  const isPart = (one: Node): one is Branch => "value" in one && (!!one.label || one.value.endsWith(":"));
  const parts = item.children.filter(isPart);
  const labels = [item, ...parts].map(({ label, value }) => label || value.replace(/:$/, ""));
  const isRecord =
    !item.heading && labels.some((label) => /^(?:type|name)$/i.test(label) || isCountLabel(label));
  return isRecord && parts.length > 0 ? [item, ...parts] : [];
}

/** A table's title may read like a figure, as `Crew: the Red Hand` and `Tonnage 10 to 50` do. */
function isCaption({ stated }: Entry): boolean {
  const figures = stated.filter(({ field, value }) => isFigure(field) && /\d|^[a-f]$/i.test(value));
  return figures.length <= (stated.some(({ field }) => field === "name") ? 0 : 1);
}

export function entriesOf(tree: readonly Node[]): Entry[] {
  const entries: Entry[] = [];
  const phrases: Phrase[] = [];
  const add = (next: Phrase): void => {
    const last = phrases.at(-1);
    if (last && isValueOf(last, next)) Object.assign(last, { value: next.value, prose: next.prose });
    else if (last && isVariantOf(last, next)) last.value += `${last.value && "\n"}${noteOf(next)}`;
    else phrases.push({ ...next });
  };
  const addLine = (cells: string[], depth: number): void =>
    phrasesOf(cells, { heading: 0, depth, afterGap: false }).forEach(add);
  const visit = (node: Node, parent?: Branch): void => {
    const isArmament = parent?.field === "weapons";
    if ("rows" in node) {
      const ships = shipsIn(node.rows);
      if (!ships) return tableLines(node.rows, isArmament).forEach((cells) => addLine(cells, 0));
      const above = readBlocks(phrases.splice(0));
      for (const entry of above.length === 1 && above.every(isCaption) ? ships : [...above, ...ships])
        entries.push(entry);
      return;
    }
    const record = isArmament ? recordOf(node) : [];
    if (record.length > 0) addLine([weaponLine(record)], node.depth);
    else add(node);
    for (const child of node.children) if (!record.some((part) => part === child)) visit(child, node);
  };
  for (const node of tree) visit(node);
  return [...entries, ...readBlocks(phrases)];
}
