import type { Weapon } from "../../engine/state/weapon.ts";
import { outsideBrackets } from "../layout/markup.ts";
import { batteriesOf, isMountWord } from "./mounts.ts";
import { isBlank } from "./values.ts";
import type { Warn } from "./warning.ts";
import { type Identify, wordsOf } from "./weapon-names.ts";

const MOST_IMPORTED_WEAPONS = 100;

const LONGEST_ITEM = 200;
const GUN_CREW = /\bcrew(?: of)?[ :]{0,3}\d{1,3}(?: each| ea\b\.?)?|(?<!\d)\d{1,3} crew(?: each)?/gi;
const QUALIFIERS = new Set([
  "light",
  "medium",
  "heavy",
  "great",
  "dual",
  "gnomish",
  "blunt",
  "piercing",
  "grappling",
]);

function splitOutsideBrackets(text: string, divider: RegExp): string[] {
  let start = 0;
  const parts = [...outsideBrackets(text).matchAll(divider)].map((match) => {
    const part = text.slice(start, match.index);
    start = match.index + match[0].length;
    return part;
  });
  return [...parts, text.slice(start)].map((part) => part.trim());
}

function itemWords(item: string): string[] {
  return wordsOf(item.replace(GUN_CREW, " "));
}

/** Whether a piece only goes on about the weapon before it: `Ballista, Medium x2, aft, crew 2`. */
function isTail(piece: string, item: string): boolean {
  if (item.length + piece.length > LONGEST_ITEM) return false;
  const sized = wordsOf(item).some((word) => QUALIFIERS.has(word) && word !== "dual");
  return itemWords(piece).every(
    (word) => isMountWord(word) || word === "dual" || (!sized && QUALIFIERS.has(word)),
  );
}

/** One piece of text for each kind of weapon. What follows `or` is an alternative, and is left out. */
function itemsOf(text: string, warn: Warn): string[] {
  const items: string[] = [];
  let position = "";
  for (const line of text.split("\n")) {
    if (/^(?:or|alternatively)\b/i.test(line.trim())) {
      warn("alternative", { text: line.trim() });
      continue;
    }
    if (line.trim().endsWith(":") && wordsOf(line).every(isMountWord)) {
      position = `${line.trim()} `;
      continue;
    }
    for (const piece of splitOutsideBrackets(line, /;|,(?!\d{3})| (?:and|plus|[&+/]) /gi)) {
      const [chosen = "", ...others] = splitOutsideBrackets(piece, /(?:^| )or /gi);
      if (others.length > 0) warn("alternative", { text: `or ${others.join(" or ")}` });
      const last = items.at(-1);
      if (isBlank(chosen)) continue;
      if (last !== undefined && isTail(chosen, last)) items[items.length - 1] = `${last}, ${chosen}`;
      else items.push(position + chosen);
    }
  }
  return items;
}

export interface Armament {
  weapons: Weapon[];
  /** The items that are rams, as written. */
  rams: string[];
}

/** Adds a list of weapons to a ship's armament. */
export function addArmament({ weapons, rams }: Armament, list: string, identify: Identify, warn: Warn): void {
  for (const text of itemsOf(list, warn)) {
    const [head = ""] = text.split(/\((?:or|may|can|often|sometimes) /i);
    const words = text.length > LONGEST_ITEM ? [] : itemWords(head);
    const found = identify(words);
    if (!found) {
      if (words.includes("ram")) rams.push(text);
      else warn("unknownWeapon", { text });
      continue;
    }
    const { batteries, sure } = batteriesOf(found.rest);
    const wanted = batteries.reduce((total, { count }) => total + count, 0);
    const room = MOST_IMPORTED_WEAPONS - weapons.length;
    if (wanted > room) warn("tooManyWeapons", { text, most: MOST_IMPORTED_WEAPONS });
    else if (!sure || !found.sure || head !== text)
      warn("doubtfulWeapon", { text, count: wanted, weapon: found.weapon.name });
    for (const { count, arcs } of batteries) {
      for (let n = 0; n < count && weapons.length < MOST_IMPORTED_WEAPONS; n++)
        weapons.push({ ...found.weapon, arcs });
    }
  }
}
