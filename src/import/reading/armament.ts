import type { Weapon } from "../../engine/state/weapon.ts";
import { isRam, itemsOf, itemWords, LONGEST_ITEM } from "./armament-items.ts";
import { batteriesOf } from "./mounts.ts";
import type { Warn } from "./values.ts";
import type { Identify } from "./weapon-names.ts";

const MOST_IMPORTED_WEAPONS = 100;
/** `Ballistas (2) (3)` is three pairs. */
const TWO_COUNTS = /\((\d{1,3})\) \((\d{1,3})\)/;

/** Adds a list to a ship's weapons, and returns those of its items that are rams. */
export function addArmament(weapons: Weapon[], list: string, identify: Identify, warn: Warn): string[] {
  const rams: string[] = [];
  for (const text of itemsOf(list, warn)) {
    const [head = ""] = text.split(/\((?:or|may|can|often|sometimes) /i);
    const words =
      text.length > LONGEST_ITEM ? [] : itemWords(head.replace(TWO_COUNTS, (_, a, b) => `(${a * b})`));
    const found = identify(words);
    if (!found) {
      if (isRam(words)) rams.push(text);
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
  return rams;
}
