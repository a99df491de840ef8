import { fieldOf, isExtra, noteOf } from "../words/labels.ts";
import { isTitle, type Phrase } from "../tree/phrases.ts";
import { endsSentence, headsSection, isVariantLabel } from "../words/prose.ts";
import { isTalkOfWeapons, mentionsWeapon, opensWithWeapon } from "../words/weapon-words.ts";

const POSITION = /^(?:fore|forward|bow|aft|stern|port|starboard|turret)/i;

/** `Crew: 2 each` under a weapon is not the ship's crew. */
function isGunCrew({ field, value, depth, prose }: Phrase, list: Phrase, crewKnown: boolean): boolean {
  const isOfWeapon = crewKnown || depth > list.depth || /each/i.test(value);
  return field === "crew" && isOfWeapon && !prose && /\d/.test(value) && !/^\d+ ?\//.test(value);
}

/** `Aft: 1 bombard`, `Bombards: 2` and `large: 4 bombards` are of the list, and `Figurehead: an owl` is not. */
function isLabelledItem({ label, value, afterGap }: Phrase, list: Phrase): boolean {
  if (fieldOf(label) !== null) return false;
  if (POSITION.test(label) || isVariantLabel(label)) return true;
  return (!afterGap || list.value === "") && (mentionsWeapon(label) || opensWithWeapon(value));
}

/** A wordy item still begins with its weapon, and is set under the label or is no sentence. */
function isWordyItem({ value, afterGap, depth }: Phrase, list: Phrase): boolean {
  return opensWithWeapon(value) && (depth > list.depth || (!afterGap && !endsSentence(value)));
}

/** Whether a line after a gap is a heading or the start of a paragraph, though it may name a weapon. */
function opensArticle(line: string, next: Phrase | undefined): boolean {
  const isLong = line.split(" ", 7).length === 7;
  if (opensWithWeapon(line) && isLong) return endsSentence(line);
  return isLong || (!!next?.prose && !/\d|^none/i.test(line) && !/\bram$/i.test(line));
}

function continuesList(phrase: Phrase, list: Phrase, next: Phrase | undefined): boolean {
  const { field, value, heading, afterGap, depth, rightColumn, prose } = phrase;
  if (field === "ram") return value === "";
  if (heading) return false;
  if (field === "aside") return isLabelledItem(phrase, list);
  if (field !== null || headsSection(value)) return false;
  if (prose) return isWordyItem(phrase, list);
  if (depth <= list.depth && (isTalkOfWeapons(value) || (afterGap && opensArticle(value, next))))
    return false;
  // A bare line at the margin may be the next ship's name, if a block's usual opening follows it.
  const opensBlock =
    ["tons", "name", "armourClass", "dimensions"].includes(next?.field ?? "") ||
    /^built/i.test(next?.label ?? "");
  if (opensBlock && afterGap && depth === 0 && !/^\d/.test(value)) return false;
  if (/^(?:\d|or |none\b)/i.test(value) || mentionsWeapon(value)) return true;
  if (value.endsWith(":") && (POSITION.test(value) || isVariantLabel(value.slice(0, -1)))) return true;
  return !afterGap && (depth > 0 || rightColumn || list.rightColumn || !(opensBlock || next?.prose));
}

/** A line such as `Range: 5` or `Cost: 600 gp`, set in under one weapon of a list. */
function isDetail({ field, depth, afterGap, rightColumn, prose }: Phrase, list: Phrase): boolean {
  const isAside = field === "aside" || isExtra(field) || (field === null && prose);
  return isAside && depth > list.depth && !afterGap && !rightColumn && !list.rightColumn;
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
    if (list && isDetail(phrase, list)) {
      // A sentence there is a footnote, which may change what the weapons do.
      gathered.push({ ...phrase, field: "aside", passedOver: phrase.field === null });
      continue;
    }
    if (list && phrase.prose && !phrase.afterGap && opensWithWeapon(phrase.value)) phrase.passedOver = true;
    const isTalk = phrase.field === "weapons" && isTalkOfWeapons(phrase.value);
    gathered.push(isTalk ? { ...phrase, field: "aside" } : phrase);
    if (phrase.field === "crew") crewKnown = true;
    else if (phrase.field === "tons" || (isTitle(phrase) && phrase.afterGap)) crewKnown = false;
    if (phrase.field === "weapons") list = isTalk ? null : phrase;
    // A label in the other column leaves the list open.
    else if (phrase.afterGap || phrase.field === null || phrase.rightColumn === list?.rightColumn)
      list = null;
  }
  return gathered;
}
