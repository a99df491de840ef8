import type { BattleFile } from "../../src/engine/battle-file.ts";
import type { Person } from "../../src/engine/state/person.ts";
import { crewData, documentData, featData, vesselData } from "../../src/foundry/data/creation-data.ts";
import type { Ship } from "../../src/rulesets/3e/state/ship.ts";
import { SHIP } from "../../src/rulesets/3e/vessel.ts";
import type { Galleon } from "../../src/rulesets/galleon/state.ts";
import { GALLEON } from "../../src/rulesets/galleon/vessel.ts";
import { t } from "../../src/ui/english.ts";
import { readBattles } from "./battles.ts";
import { readCreatures } from "./creatures.ts";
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
  /** The stock crew as the engine has them. */
  people: Person[];
  /** The stock vessels as the engine has them. Creatures are among the ships. */
  vessels: { ships: BySlug<Ship>; galleons: BySlug<Galleon> };
}

function documents<Entry, Made>(entries: BySlug<Entry>, source: (entry: Entry) => Made): BySlug<Made> {
  return new Map([...entries].map(([slug, entry]) => [slug, source(entry)]));
}

/** To add a pack: read its folder here, and declare it in `system.json`. */
export function readLibrary(root: string): Library {
  const weapons = readWeapons(root);
  const feats = readFeats(root);
  const ships = readShips(root, weapons);
  const creatures = readCreatures(root);
  const modules = readModules(root);
  const galleons = readGalleons(root, { modules, weapons }, t);
  const crew = readCrew(root, feats);
  const vessels = {
    ships: documents(new Map([...ships, ...creatures]), ({ ship }) => ship),
    galleons: documents(galleons, ({ galleon }) => galleon),
  };
  return {
    vessels,
    people: [...crew.values()].map(({ person }) => person),
    packs: {
      ships: documents(ships, (one) => vesselData(SHIP, one.ship, one.description, one.weaponDescriptions)),
      creatures: documents(creatures, (one) => vesselData(SHIP, one.ship, one.description)),
      weapons: documents(weapons, ({ weapon, description }) => documentData("weapon", weapon, description)),
      galleons: documents(galleons, (one) =>
        vesselData(GALLEON, one.galleon, one.description, one.itemDescriptions),
      ),
      modules: documents(modules, ({ module, description }) => documentData("module", module, description)),
      feats: documents(feats, (feat) => featData({ kind: feat.kind, family: null }, feat)),
      crew: documents(crew, ({ person, description }) =>
        crewData(person, ({ kind }) => feats.get(kind) as StockFeat, description),
      ),
      criticals: readCriticals(root, t),
      guide: readJournal(root),
    },
    battles: readBattles(root, { vessels, crew }),
  };
}
