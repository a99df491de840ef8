import * as v from "valibot";
import type { Weapon } from "../../src/engine/state/weapon.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { type BySlug, Description, Name, readFolder } from "./folder.ts";

const WeaponFile = v.strictObject({
  ...RULESETS.weaponFields,
  name: Name,
  img: Name,
  description: Description,
});

export interface StockWeapon {
  name: string;
  weapon: Weapon;
  description: string;
}

export function readWeapons(root: string): BySlug<StockWeapon> {
  return readFolder(root, "weapons", (file) => {
    const { description, ...weapon } = file.read(WeaponFile);
    return { name: weapon.name, weapon: { ...weapon, img: file.picture("img", weapon.img) }, description };
  });
}
