import * as v from "valibot";
import { BOUNDS } from "../../src/engine/state/bounds.ts";
import { whole } from "../../src/engine/state/fields.ts";
import { CATALOGUE_FIELDS } from "../../src/engine/state/vessel.ts";
import { WEAPON_FIELDS } from "../../src/engine/state/weapon.ts";
import { CREW_GRADES } from "../../src/rulesets/3e/state/constants.ts";
import { HULL_FIGURES, PROFILE_FIELDS, SHIP_FIELDS } from "../../src/rulesets/3e/state/ship.ts";
import { SHIP } from "../../src/rulesets/3e/vessel.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { type BySlug, Description, Name, paragraph, readFolder } from "./folder.ts";
import { stableId } from "./ids.ts";
import type { StockShip } from "./ships.ts";

const HOUSE = paragraph("This creature is our own, and all its figures are house figures.");

const Attack = v.strictObject({
  name: Name,
  img: Name,
  arcs: WEAPON_FIELDS.arcs,
  burst: WEAPON_FIELDS.burst,
  ...v.pick(v.strictObject(PROFILE_FIELDS), ["hull", "personnel", "range", "threat"]).entries,
});

const CreatureFile = v.strictObject({
  ...v.pick(v.strictObject(SHIP_FIELDS), [...HULL_FIGURES, "fearless"]).entries,
  ...CATALOGUE_FIELDS,
  name: Name,
  body: whole(BOUNDS.fullHull),
  rating: whole(BOUNDS.rating),
  grade: v.picklist(CREW_GRADES),
  /** Its bonuses to hit, and on its saves. */
  attack: whole(BOUNDS.bonus),
  save: whole(BOUNDS.bonus),
  attacks: v.array(Attack),
  description: Description,
});

export function readCreatures(root: string): BySlug<StockShip> {
  return readFolder(root, "creatures", (file) => {
    const { body, rating, grade, attack, save, attacks, description, ...figures } = file.read(CreatureFile);
    file.unique(
      "attacks",
      attacks.map(({ name }) => name),
    );
    const weapons = attacks.map(({ name, img, arcs, burst, ...own }, index) => {
      const profile = { ...own, loading: 0, crew: 1 };
      const profiles = { classic: { ...profile, attack }, "skill-based": { ...profile, multiple: 2 } };
      return [
        stableId("creatures", file.slug, name),
        { name, img: file.picture(`attacks.${index}.img`, img), family: "natural", arcs, burst, profiles },
      ] as const;
    });
    const ship = v.parse(RULESETS.vesselSchema(SHIP), {
      ...figures,
      id: file.slug,
      img: file.picture("picture", `creatures/${file.slug}`),
      creature: true,
      hull: { value: body, max: body },
      helm: { kind: "nonstandard", rating },
      hands: { grade, attack, save },
      weapons: Object.fromEntries(weapons),
    });
    return { name: ship.name, ship, description: description + HOUSE, weaponDescriptions: {} };
  });
}
