// What can be told of a list of weapons without a catalogue.
import { FAMILIES } from "../../engine/state/weapon.ts";
import { endsSentence, isProse } from "./prose.ts";

const KINDS = `\\brams?\\b|${FAMILIES.join("|").replaceAll("-", ".?")}|balista|catapault|jetison|cannon|mangonel|trebuchet`;
const KIND = new RegExp(KINDS, "i");
const COUNT = "\\d{1,4} ?[x×]?|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve";
const SIZE = "light|medium|heavy|small|large|great|dual|blunt|piercing|grappling";
const OPENING = new RegExp(
  `^(?:\\p{L}{1,20}: )?(?:or )?(?:(?:${COUNT}) (?:\\S{1,20} ){0,2}|(?:(?:${SIZE}) ){0,2})(?:${KINDS})`,
  "iu",
);

export function mentionsWeapon(text: string): boolean {
  return KIND.test(text);
}

/** Whether a text begins with a weapon, as `2 heavy catapults` does and `pirates add 2 catapults` does not. */
export function opensWithWeapon(text: string): boolean {
  return OPENING.test(text);
}

/** Whether a text, where a list of weapons might be, only talks about them. */
export function isTalkOfWeapons(text: string): boolean {
  if (opensWithWeapon(text) || /^(?:\d|none\b|or )/i.test(text)) return false;
  return isProse(text) || (endsSentence(text) && !text.endsWith(")") && text.split(" ", 4).length === 4);
}

/** A weapon written as a monster's is: `Ballista (2). Ranged Weapon Attack: +6 to hit`. */
const ATTACK_LINE = /^([^.:]{2,60})[.:] *(?:(?:melee|ranged|or|siege|weapon) ){1,4}attack(?: roll)?:/i;

/** The weapon that an attack line names, with any count. Undefined for any other text. */
export function attackLineName(text: string): string | undefined {
  return ATTACK_LINE.exec(text)?.[1]?.replace(/ ?\((?:crew|re|\d+\/)[^)]*\)/i, "");
}
