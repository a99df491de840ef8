import * as v from "valibot";
import { BOUNDS } from "../../src/engine/state/bounds.ts";
import { maybe, whole } from "../../src/engine/state/fields.ts";
import { CATALOGUE_FIELDS } from "../../src/engine/state/vessel.ts";
import { type Weapon, WEAPON_FIELDS } from "../../src/engine/state/weapon.ts";
import { buildShip } from "../../src/import/design.ts";
import { moveHands, postOf } from "../../src/rulesets/3e/crew/posts.ts";
import { HULL_FIGURES, type Ship, SHIP_FIELDS } from "../../src/rulesets/3e/state/ship.ts";
import { type BySlug, Description, Name, readFolder } from "./folder.ts";
import { stableId } from "./ids.ts";
import type { StockWeapon } from "./weapons.ts";

const Mount = v.strictObject({ name: Name, weapon: Name, arcs: WEAPON_FIELDS.arcs });

const people = whole(BOUNDS.people);

const ShipFile = v.strictObject({
  ...v.pick(v.strictObject(SHIP_FIELDS), [...HULL_FIGURES, "helm", "nonCombatant", "price", "airCapacity"])
    .entries,
  ...CATALOGUE_FIELDS,
  name: Name,
  cargo: maybe(whole(BOUNDS.hold)),
  crew: v.strictObject({ min: people, max: people, aboard: people }),
  /** Whether one of the hands aboard waits as a relief helmsman. */
  relief: v.optional(v.boolean(), false),
  weapons: v.array(Mount),
  description: Description,
});

export interface StockShip {
  name: string;
  ship: Ship;
  description: string;
  weaponDescriptions: Record<string, string>;
}

export function readShips(root: string, stockWeapons: BySlug<StockWeapon>): BySlug<StockShip> {
  return readFolder(root, "ships", (file) => {
    const { weapons: mounts, relief, description, ...design } = file.read(ShipFile);
    file.unique(
      "weapons",
      mounts.map(({ name }) => name),
    );

    const weapons: Record<string, Weapon> = {};
    const weaponDescriptions: Record<string, string> = {};
    for (const [index, { name, weapon, arcs }] of mounts.entries()) {
      const stock = file.link(`weapons.${index}.weapon`, stockWeapons, weapon);
      const id = stableId("ships", file.slug, name);
      weapons[id] = { ...stock.weapon, name, arcs };
      weaponDescriptions[id] = stock.description;
    }
    const ship = {
      ...buildShip(file.slug, design, weapons),
      img: file.picture("picture", `ships/${file.slug}`),
    };
    if (relief) {
      const deck = postOf(ship, "deck");
      if (deck.hands === 0) file.reject("relief", "no hand is left on deck to be the relief");
      moveHands(deck, postOf(ship, "relief"), 1);
    }
    return { name: ship.name, ship, description, weaponDescriptions };
  });
}
