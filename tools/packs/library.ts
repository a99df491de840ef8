import type { BattleFile } from "../../src/battle/file.ts";
import { galleonSource, moduleSource } from "../../src/foundry/galleon/sources.ts";
import { crewSource, featSource, shipSource, weaponSource } from "../../src/foundry/sources.ts";
import { ENGLISH } from "../../src/views/english.ts";
import { translator } from "../../src/views/language.ts";
import { readBattles } from "./battles.ts";
import { readCrew } from "./crew.ts";
import { readCriticals } from "./criticals.ts";
import { readFeats, type StockFeat } from "./feats.ts";
import type { Shelf } from "./folder.ts";
import { readGalleons } from "./galleons.ts";
import { readJournal } from "./journal.ts";
import { readModules } from "./modules.ts";
import { readShips } from "./ships.ts";
import { readWeapons } from "./weapons.ts";

/** All of `packs/`, checked. */
export interface Library {
  /** Creation data, under the pack names of `system.json`. */
  packs: Record<string, Shelf<object>>;
  battles: Shelf<BattleFile>;
}

function documents<Entry>(shelf: Shelf<Entry>, source: (entry: Entry) => object): Shelf<object> {
  return new Map([...shelf].map(([slug, entry]) => [slug, source(entry)]));
}

/** To add a pack: read its folder here, and declare it in `system.json`. */
export function readLibrary(root: string): Library {
  const say = translator(ENGLISH.WILDSPACE);
  const weapons = readWeapons(root);
  const feats = readFeats(root);
  const ships = readShips(root, weapons);
  const modules = readModules(root);
  const galleons = readGalleons(root, { modules, weapons }, say);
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
      criticals: readCriticals(root, say),
      guide: readJournal(root),
    },
    battles: readBattles(root, { ships, galleons, crew }, say),
  };
}
