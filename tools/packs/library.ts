import type { BattleFile } from "../../src/engine/battle-file.ts";
import { crewSource, featSource, shipSource, weaponSource } from "../../src/foundry/data/creation-data.ts";
import { galleonSource, moduleSource } from "../../src/foundry/galleon/sources.ts";
import { ENGLISH } from "../../src/ui/english.ts";
import { translator } from "../../src/ui/i18n.ts";
import { readBattles } from "./battles.ts";
import { readCrew } from "./crew.ts";
import { readCriticals } from "./criticals.ts";
import { readFeats, type StockFeat } from "./feats.ts";
import type { BySlug } from "./folder.ts";
import { readGalleons } from "./galleons.ts";
import { readJournal } from "./journal.ts";
import { readModules } from "./modules.ts";
import { readShips } from "./ships.ts";
import { readWeapons } from "./weapons.ts";

/** All of `packs/`, checked. */
export interface Library {
  /** Creation data, under the pack names of `system.json`. */
  packs: Record<string, BySlug<object>>;
  battles: BySlug<BattleFile>;
}

function documents<Entry>(entries: BySlug<Entry>, source: (entry: Entry) => object): BySlug<object> {
  return new Map([...entries].map(([slug, entry]) => [slug, source(entry)]));
}

/** To add a pack: read its folder here, and declare it in `system.json`. */
export function readLibrary(root: string): Library {
  const t = translator(ENGLISH.WILDSPACE);
  const weapons = readWeapons(root);
  const feats = readFeats(root);
  const ships = readShips(root, weapons);
  const modules = readModules(root);
  const galleons = readGalleons(root, { modules, weapons }, t);
  const crew = readCrew(root, feats);
  return {
    packs: {
      ships: documents(ships, (one) => shipSource(one.ship, one.description, one.weaponDescriptions)),
      weapons: documents(weapons, ({ weapon, description }) => weaponSource(weapon, description)),
      galleons: documents(galleons, (one) =>
        galleonSource(one.galleon, one.description, one.itemDescriptions),
      ),
      modules: documents(modules, ({ module, description }) => moduleSource(module, description)),
      feats: documents(feats, (feat) => featSource({ kind: feat.kind, family: null }, feat)),
      crew: documents(crew, ({ person, description }) =>
        crewSource(person, ({ kind }) => feats.get(kind) as StockFeat, description),
      ),
      criticals: readCriticals(root, t),
      guide: readJournal(root),
    },
    battles: readBattles(root, { ships, galleons, crew }, t),
  };
}
