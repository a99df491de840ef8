// A d20 ship's hull, weapons and fittings each have an AC and hit points. This keeps them from becoming ships.
import { isTitle, type Phrase } from "../tree/phrases.ts";
import { isCountLabel, isFigure, isShipsOwn, noteOf } from "../words/labels.ts";
import { headsRefits } from "../words/prose.ts";
import { attackLineName, mentionsWeapon, opensWithWeapon } from "../words/weapon-words.ts";

const HULL = /^hull:?$/i;
const FITTING =
  /^(?:control|movement|magic)(?::| and |$)|^(?:spelljamming )?helm:?$|^(?:sails?|oars|rigging|rudder):?$/i;
const ATTACK = /weapon attack|attack roll|\d to hit|\d each$/i;

type Section = [title: Phrase, ...rest: Phrase[]];

export function hasHitDice(phrase: Phrase): boolean {
  return /^(?:hit ?dice|hd|(?:hp|hit points):.{0,12}\dd\d+)\b/i.test(noteOf(phrase));
}

function sectionsOf(phrases: readonly Phrase[]): Section[] {
  const sections: Section[] = [];
  for (const phrase of phrases) {
    const { field, heading } = phrase;
    const text = noteOf(phrase);
    const isNamed =
      field === "weapons" || field === "name" || /^(?:hull|ram):?$/i.test(text) || FITTING.test(text);
    const section = heading || isNamed || isTitle(phrase) || headsRefits(text) ? undefined : sections.at(-1);
    if (section) section.push(phrase);
    else sections.push([phrase]);
  }
  return sections;
}

/** The weapon that a section is about, with the count that its title or its `Count` gives. */
function weaponOf([title, ...rest]: Section): string {
  const name = (title.value || title.label).trim();
  const count = rest.find(({ label }) => isCountLabel(label))?.value;
  if (/^\d{1,3} ?[x×]? |\([x×]?\d{1,3}\)| [x×] ?\d/.test(name)) return name;
  return count || !mentionsWeapon(name) ? `${count ?? 1} ${name}` : name;
}

/** The weapon that an attack line names. A Multiattack among the other `lines` may say how many there are. */
function weaponIn(line: Phrase, lines: readonly Phrase[]): Phrase[] {
  const name = attackLineName(noteOf(line));
  if (!name) return [];
  const stem = /\p{L}{3,6}(?=\p{L}*[^\p{L}]*$)/u.exec(name)?.[0] ?? "";
  const counted = new RegExp(
    `^multiatta.*\\b(two|three|four|five|six) (?:attacks with its )?(?:\\w+ )?${stem}`,
    "i",
  );
  const count = lines
    .slice(0, 20)
    .map((one) => counted.exec(noteOf(one))?.[1])
    .find(Boolean);
  const value = count && !/\d/.test(name) ? `${count} ${name}` : name;
  return [{ ...line, field: "component", label: "", value, prose: false }];
}

/** Marks each weapon's title as a component, and the figures of all but the hull as asides. An attack line gains a component. */
export function foldComponents(phrases: readonly Phrase[]): Phrase[] {
  const folded: Phrase[] = [];
  /** Whether the attack lines that follow are those of a monster, or of a weapon that has a block. */
  let isSpokenFor = false;
  /** The present ship: the level of its heading, and whether it has given an AC or hit points. */
  let ship = { level: 0, isArmoured: false, underRefits: false };
  for (const section of sectionsOf(phrases)) {
    const [title, ...rest] = section;
    const text = noteOf(title);
    const gives = (wanted: string): boolean => rest.some(({ field }) => field === wanted);
    const isArmoured = gives("armourClass") || gives("hitPoints");
    const isShip = rest.some(({ field }) => isShipsOwn(field)) || (gives("crew") && gives("threshold"));
    const isBeside = title.heading > 0 && title.heading <= ship.level;
    const isArms = title.field === "weapons" || mentionsWeapon(text);
    const attacks = rest.some((one) => ATTACK.test(noteOf(one)) || isCountLabel(one.label));
    const isHeaded = title.heading > 0 && title.field === "weapons" && attacks;
    const isPart = (isArmoured || isHeaded) && !isShip && !rest.some(hasHitDice);
    const isUnder = ship.level > 0 && title.heading > ship.level;
    const isWeapon = isPart
      ? isArms || attacks
      : !isShip && (isTitle(title) ? opensWithWeapon(text) : isArms && ship.underRefits);
    const isFitting = isPart && (FITTING.test(text) || (isUnder && ship.isArmoured));
    const hasName = title.field === "name" || (isTitle(title) && rest.some(({ field }) => isFigure(field)));
    if (isArmoured || isShip) isSpokenFor = !isShip && rest.some(hasHitDice);
    isSpokenFor ||= isWeapon && ship.isArmoured;
    const isOwn = !isSpokenFor && !isWeapon && !isFitting && !ship.underRefits;
    for (const one of section) folded.push(...(isOwn ? weaponIn(one, section) : []), one);
    if (headsRefits(text)) ship.underRefits = true;
    else if (HULL.test(text)) ship.isArmoured ||= isArmoured;
    else if (isFitting || (isWeapon && (ship.isArmoured || isHeaded))) {
      const isMounted = isWeapon && !ship.underRefits && !FITTING.test(text);
      if (isMounted) Object.assign(title, { field: "component", value: weaponOf(section), label: "" });
      else title.field = "aside";
      // A ship's speed is often given only by its sails.
      for (const one of isPart ? rest : []) if (isWeapon || one.field !== "speed") one.field = "aside";
    } else if (isBeside || hasName) ship = { level: title.heading, isArmoured, underRefits: false };
    else if (isArmoured) ship.isArmoured = true;
    else if (!ship.isArmoured && isTitle(title)) ship.level = title.heading || ship.level;
  }
  return folded;
}
