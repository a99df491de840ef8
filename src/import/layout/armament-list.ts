import { FAMILIES } from "../../engine/state/weapon.ts";
import { noteOf } from "./labels.ts";
import type { Phrase } from "./phrases.ts";

const WEAPON_WORD = new RegExp(`^(?:\\d|or )|\\brams?\\b|${FAMILIES.join("|").replaceAll("-", ".")}`, "i");

function isProse(text: string): boolean {
  return text.split(" ", 13).length > 12 && /[.!?]$/.test(text) && !/^\d/.test(text);
}

/** `Crew: 2 each` under a weapon is not the ship's crew. */
function isGunCrew({ field, value, indented }: Phrase, list: Phrase, crewKnown: boolean): boolean {
  const isOfWeapon = crewKnown || (indented && !list.indented) || /each/i.test(value);
  return field === "crew" && isOfWeapon && !/^\d+ ?\//.test(value);
}

function continuesList(phrase: Phrase, list: Phrase, next: Phrase | undefined): boolean {
  const { field, label, value, heading, afterGap, indented, rightColumn } = phrase;
  if (field === "ram") return value === "";
  if (heading || isProse(value)) return false;
  if (field === "aside") return /^(?:fore|forward|bow|aft|stern|port|starboard|turret)/i.test(label);
  if (field !== null) return false;
  if (WEAPON_WORD.test(value)) return true;
  // A bare line at the margin may be the next ship's name, if a block's usual opening follows it.
  const opensBlock = next?.field === "tons" || next?.field === "name" || /^built/i.test(next?.label ?? "");
  return !afterGap && (indented || rightColumn || list.rightColumn || !opensBlock);
}

/** Moves the lines of each list of weapons into the phrase that heads it. */
export function gatherArmament(phrases: readonly Phrase[]): Phrase[] {
  const gathered: Phrase[] = [];
  let list: Phrase | null = null;
  let crewKnown = false;
  for (const [at, phrase] of phrases.entries()) {
    if (list && (isGunCrew(phrase, list, crewKnown) || continuesList(phrase, list, phrases[at + 1]))) {
      list.value += `\n${noteOf(phrase)}`;
      continue;
    }
    gathered.push(phrase);
    if (phrase.field === "crew") crewKnown = true;
    else if (phrase.field === "tons") crewKnown = false;
    if (phrase.field === "weapons") list = phrase;
    // A label in the other column leaves the list open.
    else if (phrase.afterGap || phrase.field === null || phrase.rightColumn === list?.rightColumn)
      list = null;
  }
  return gathered;
}
