import * as v from "valibot";
import { CATALOGUE_FIELDS } from "../../src/engine/state/vessel.ts";
import { sternToBow } from "../../src/rulesets/galleon/cells.ts";
import { planRefusal } from "../../src/rulesets/galleon/plan.ts";
import {
  type Galleon,
  GALLEON_FIELDS,
  ModuleSchema,
  ModuleStateSchema,
} from "../../src/rulesets/galleon/state.ts";
import { capacityOf } from "../../src/rulesets/galleon/tables.ts";
import { GALLEON } from "../../src/rulesets/galleon/vessel.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { explain, type Translate } from "../../src/ui/i18n.ts";
import { type BySlug, Description, Name, paragraph, readFolder } from "./folder.ts";
import { stableId } from "./ids.ts";
import type { StockModule } from "./modules.ts";
import type { StockWeapon } from "./weapons.ts";

const HOUSE = paragraph("This galleon is a design of our own, and all its figures are house figures.");

const Fitting = v.strictObject({
  ...v.pick(ModuleSchema, ["row", "column"]).entries,
  ...v.pick(ModuleStateSchema, ["cargo", "flammable"]).entries,
  module: Name,
  name: v.optional(Name),
  weapon: v.optional(v.strictObject({ name: Name, weapon: Name })),
});

const GalleonFile = v.strictObject({
  ...v.pick(v.strictObject(GALLEON_FIELDS), ["size", "speedRating", "defence"]).entries,
  ...CATALOGUE_FIELDS,
  name: Name,
  modules: v.array(Fitting),
  description: Description,
});

export interface StockGalleon {
  name: string;
  galleon: Galleon;
  description: string;
  itemDescriptions: Record<string, string>;
}

interface Stock {
  modules: BySlug<StockModule>;
  weapons: BySlug<StockWeapon>;
}

export function readGalleons(root: string, stock: Stock, t: Translate): BySlug<StockGalleon> {
  return readFolder(root, "galleons", (file) => {
    const { modules: fittings, description, ...figures } = file.read(GalleonFile);
    const img = file.picture("picture", `galleons/${file.slug}`);
    const galleon = v.parse(RULESETS.vesselSchema(GALLEON), { ...figures, id: file.slug, img, modules: {} });
    const itemDescriptions: Record<string, string> = {};
    const names: string[] = [];
    const enrol = (name: string, words: string): string => {
      const id = stableId("galleons", file.slug, name);
      names.push(name);
      itemDescriptions[id] = words;
      return id;
    };

    for (const { module: slug, name: given, weapon: mount, cargo, flammable, ...cell } of fittings.toSorted(
      sternToBow,
    )) {
      const built = file.link("modules.*.module", stock.modules, slug);
      const name = given ?? built.name;
      const id = enrol(name, built.description);
      let weapon: string | null = null;
      if (mount) {
        const arm = file.link("modules.*.weapon", stock.weapons, mount.weapon);
        weapon = enrol(mount.name, arm.description);
        galleon.weapons[weapon] = { ...arm.weapon, name: mount.name };
      }
      galleon.modules[id] = { ...built.module, ...cell, name, weapon };
      if (cargo) galleon.states[id] = v.parse(ModuleStateSchema, { cargo, flammable });
    }

    file.unique("modules", names);
    const most = capacityOf(galleon.size).modules;
    if (fittings.length > most) file.reject("modules", `size ${galleon.size} carries ${most} at most`);
    const broken = planRefusal(galleon);
    if (broken) file.reject("modules", explain(t, broken));
    return { name: galleon.name, galleon, description: description + HOUSE, itemDescriptions };
  });
}
