import * as v from "valibot";
import { isRefusal } from "../../src/engine/refusal.ts";
import { type ImportedShip, readShips } from "../../src/import/import.ts";
import { warningText } from "../../src/import/views/words.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ENGLISH } from "../../src/ui/english.ts";
import { translator } from "../../src/ui/i18n.ts";
import { weapon, WEAPON_TABLE, type WeaponName } from "../support/weapons.ts";

export const t = translator(ENGLISH.WILDSPACE);
export const CATALOGUE = Object.keys(WEAPON_TABLE).map((name) =>
  v.parse(RULESETS.weaponSchema, weapon(name as WeaponName)),
);

export function ships(text: string, catalogue = CATALOGUE) {
  const read = readShips(text, catalogue);
  if (isRefusal(read)) throw new Error(`Refused: ${read.refused}`);
  return read;
}

export function ship(text: string, catalogue = CATALOGUE) {
  const [first, ...others] = ships(text, catalogue);
  if (!first || others.length > 0) throw new Error(`Read as ${others.length + 1} ships`);
  return first;
}

/** The warnings in words, without those about figures and weapons that were never given. */
export function doubts({ warnings }: ImportedShip) {
  return warnings
    .filter(({ key }) => key !== "assumed" && key !== "unarmed")
    .map((warning) => warningText(t, warning));
}

export function outline(one: ImportedShip) {
  return { ...one.figures, weapons: one.weapons.map(({ name }) => name).sort(), doubts: doubts(one) };
}
