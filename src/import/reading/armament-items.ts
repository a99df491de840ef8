// Cuts a list of weapons into one piece of text for each kind.
import { outsideBrackets, VARIANT } from "../words/prose.ts";
import { mentionsWeapon } from "../words/weapon-words.ts";
import { isCount, isMountWord } from "./mounts.ts";
import { saysNone, type Warn } from "./values.ts";
import { wordsOf } from "./weapon-names.ts";

export const LONGEST_ITEM = 200;

const GUN_CREW = /\bcrew(?: of)?[ :]{0,3}\d{1,3}(?: each| ea\b\.?)?|(?<!\d)\d{1,3} crew(?: each)?/gi;
const QUALIFIERS = new Set(
  "light medium heavy great dual gnomish blunt piercing grappling grasping".split(" "),
);
const LABEL = /^(\p{L}[\p{L} '’-]{0,30}): */u;
const LATER_VARIANT = new RegExp(`[,;]? (?=${VARIANT}:)`, "giu");
/** Parts of a ship that say nothing of arcs. */
const PLACE =
  /deck|castle|tower|wing|head|tail|midship|dorsal|ventral|hull|top|bottom|upper|lower|main|secondary/i;

function splitOutsideBrackets(text: string, divider: RegExp): string[] {
  let start = 0;
  const parts = [...outsideBrackets(text).matchAll(divider)].map((match) => {
    const part = text.slice(start, match.index);
    start = match.index + match[0].length;
    return part;
  });
  return [...parts, text.slice(start)].map((part) => part.trim());
}

export function itemWords(item: string): string[] {
  return wordsOf(item.replace(GUN_CREW, " "));
}

/** `cone ram` and `Ram, piercing` are rams, and `ram mines` are not. */
export function isRam(words: readonly string[]): boolean {
  const at = words.indexOf("ram");
  const [before = "", next] = [words[at - 1], words[at + 1]];
  return (
    at >= 0 && (QUALIFIERS.has(before) || next === undefined || isMountWord(next) || QUALIFIERS.has(next))
  );
}

/** Whether a piece only goes on about the weapon before it: `Ballista, Medium x2, aft, crew 2`. */
function isTail(piece: string, item: string): boolean {
  if (item.length + piece.length > LONGEST_ITEM) return false;
  const sized = wordsOf(item).some((word) => QUALIFIERS.has(word) && word !== "dual");
  return itemWords(piece).every(
    (word) => isMountWord(word) || word === "dual" || (!sized && QUALIFIERS.has(word)),
  );
}

/** Whether these words begin another weapon: a count and a name, or a size and a kind that we know. */
function beginsWeapon(words: readonly string[], before: readonly string[]): boolean {
  const [first = "", second = ""] = words;
  // With no name before it, a weapon begins only after the end of another, as in `Ballista, Heavy x2 Catapult`.
  if (before.every((word) => isMountWord(word) || QUALIFIERS.has(word)))
    return QUALIFIERS.has(before[0] ?? "") && before.at(-2) === "x" && mentionsWeapon(first);
  if (isCount(first)) {
    const name = words.slice(1, 3).find((word) => !isMountWord(word) || isCount(word));
    return before.at(-1) !== "x" && name !== undefined && !isCount(name);
  }
  if (!mentionsWeapon(before.join(" "))) return false;
  // In `Ballista Medium Catapult Light` the size goes with the weapon before it.
  const isSized = before.some((word) => QUALIFIERS.has(word));
  const kind = words.findIndex((word) => !QUALIFIERS.has(word));
  const name = kind === 0 && first === "greek" ? `${first} ${second}` : (words[kind] ?? "");
  return (kind === 0 || isSized || before.length > 1) && mentionsWeapon(name);
}

/** Parts weapons that run together with nothing between them: `2 ballistae 1 catapult blunt ram`. */
function splitRunTogether(piece: string): string[] {
  const masked = outsideBrackets(piece).replace(GUN_CREW, (crew) => "\0".repeat(crew.length));
  const items: string[] = [];
  let start = 0;
  for (const { index } of masked.matchAll(/ (?=[\p{L}\d])(?!\d{1,3}-)/gu)) {
    if (index - start > LONGEST_ITEM) break;
    const before = wordsOf(masked.slice(start, index));
    if (!beginsWeapon(wordsOf(masked.slice(index, index + 50)), before)) continue;
    items.push(piece.slice(start, index).replace(/ with$/i, ""));
    start = index + 1;
  }
  return [...items, piece.slice(start)];
}

/** Whether a line's label names a version of the ship, and not a place, a weapon or its crew. */
function namesVariant(label: string, rest: string): boolean {
  const isPlace = PLACE.test(label) || wordsOf(label).some(isMountWord);
  const listsWeapons = saysNone(rest) || !itemWords(rest).every(isMountWord);
  return listsWeapons && !isPlace && !mentionsWeapon(label) && !/^crew$/i.test(label);
}

/** The lines of the ship's first version. Each later version is an alternative. */
function firstVersion(text: string, warn: Warn): string[] {
  const versions: { label: string; lines: string[] }[] = [];
  for (const line of text.split("\n").flatMap((one) => splitOutsideBrackets(one, LATER_VARIANT))) {
    const [found = "", label = ""] = LABEL.exec(line) ?? [];
    const rest = line.slice(found.length);
    if (label && namesVariant(label, rest)) versions.push({ label, lines: rest ? [rest] : [] });
    else if (versions.length === 0) versions.push({ label: "", lines: [line] });
    else versions.at(-1)?.lines.push(line);
  }
  const [first, ...others] = versions;
  for (const { label, lines } of others) warn("alternative", { text: `${label}: ${lines.join(", ")}` });
  return first?.lines ?? [];
}

/** One piece of text for each kind of weapon. What follows `or` is an alternative, and is left out. */
export function itemsOf(text: string, warn: Warn): string[] {
  const items: string[] = [];
  let heading = "";
  for (const line of firstVersion(text.trim(), warn)) {
    if (/^(?:or|alternatively)\b/i.test(line)) {
      warn("alternative", { text: line });
      continue;
    }
    // A position holds for the rest of its line, or for the lines below if it stands alone.
    const [label = ""] = LABEL.exec(line) ?? [];
    const isPosition = label !== "" && wordsOf(label).every(isMountWord);
    const position = isPosition ? `${label.trim()} ` : heading;
    const list = isPosition ? line.slice(label.length) : line;
    if (list === "") heading = position;
    for (const piece of splitOutsideBrackets(list, /;|,(?!\d{3})| (?:and|plus|[&+/]) /gi)) {
      const [chosen = "", ...others] = splitOutsideBrackets(piece, /(?:^| )or /gi);
      if (others.length > 0) warn("alternative", { text: `or ${others.join(" or ")}` });
      if (saysNone(chosen)) continue;
      for (const one of splitRunTogether(chosen)) {
        const last = items.at(-1);
        if (last !== undefined && isTail(one, last)) items[items.length - 1] = `${last}, ${one}`;
        else items.push(position + one);
      }
    }
  }
  return items;
}
