// Finds the weapons in a fifth-edition stat block, and names the nearest of ours.
import { FAMILIES } from "../../engine/state/weapon.ts";
import { outsideBrackets } from "./markup.ts";
import { isTalkOfWeapons } from "./weapon-words.ts";

const NEAREST = {
  ballista: "Medium Ballista",
  mangonel: "Medium Catapult",
  trebuchet: "Heavy Catapult",
  cannon: "Bombard",
};
const SIEGE_ENGINE = new RegExp(Object.keys(NEAREST).join("|"), "i");
const KINDS = `(?:${[...Object.keys(NEAREST), ...FAMILIES, "ram"].join("|").replaceAll("-", ".")})[es]?`;
const ANY_WEAPON = new RegExp(`\\b${KINDS}\\b`, "i");
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** The 12 of `12 pounder` is no count. */
const COUNT = new RegExp(`^(\\d{1,3}|${NUMBERS.join("|")})(?: ?[x×])? (?!pound|pdr|lb|inch)`, "i");
const LATER_COUNT = /\([x×]?(\d{1,3})\)| [x×] ?(\d{1,3})\b/g;
const LONE_WEAPON = new RegExp(
  `^(?:[\\p{L}\\d-]{1,20} ){0,2}${KINDS}(?: ?\\([^()]{0,40}\\)| [x×] ?\\d{1,3})?$`,
  "iu",
);
const HEADING = /^(?:weapons?|armaments?)(?: ?:{1,2} ?| (?=\d))/i;
const WITH_CREW = /^[^.:(]{1,60}\(crew\b[^()]{0,30}\)/i;

export function namesWeapon(text: string): boolean {
  return ANY_WEAPON.test(text);
}

/** The part of a line that lists weapons whether or not figures follow it, or else null. */
export function weaponListOn(text: string): string | null {
  const list = text.replace(HEADING, "");
  if (list !== text) return list === "" || isTalkOfWeapons(list) ? null : list;
  const isCounted =
    COUNT.test(text) && LONE_WEAPON.test(text.replace(COUNT, "").split(/,| and /, 1)[0] ?? "");
  return WITH_CREW.exec(text)?.[0] ?? (isCounted ? text : null);
}

/** Whether a line is a weapon's name and no more, as in a list. */
export function isLoneWeapon(text: string): boolean {
  return LONE_WEAPON.test(text) && !/^fire /i.test(text);
}

/** `2 Mangonels (Crew: 5 Each)` and `Mangonels (2)` both give `2 Medium Catapult`. */
function weaponOf(text: string): string {
  const first = COUNT.exec(text)?.[1]?.toLowerCase() ?? "1";
  const count = [...text.matchAll(LATER_COUNT)].reduce(
    (product, [, bracketed, times]) => product * Number(bracketed ?? times),
    NUMBERS.indexOf(first) + 1 || Number(first),
  );
  const kind = SIEGE_ENGINE.exec(text)?.[0].toLowerCase() as keyof typeof NEAREST | undefined;
  const name = text.replace(COUNT, "").replace(LATER_COUNT, "").replace(/\(.*/, "").trim();
  if (!kind && /\bram\b/i.test(name)) return /piercing|grappling/i.test(name) ? name : "Blunt Ram";
  return `${count} ${kind ? NEAREST[kind] : name}`;
}

/** A comma or an `and` begins another weapon only if a count or a weapon follows it. */
export function weaponsIn(list: string): string[] {
  const items: string[] = [];
  let start = 0;
  for (const { 0: divider, index } of outsideBrackets(list).matchAll(/[,;] ?(?:and )?| and |$/g)) {
    const piece = list.slice(start, index).trim();
    start = index + divider.length;
    if (items.length === 0 || COUNT.test(piece) || namesWeapon(piece) || /^\p{Ll}|\(\d/u.test(piece))
      items.push(piece);
    else items.push(`${items.pop() ?? ""} ${piece}`);
  }
  return items.filter((item) => !/^(?:none\.?|[–—-]|)$/i.test(item)).map(weaponOf);
}
