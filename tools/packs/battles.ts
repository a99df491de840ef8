import { join } from "node:path";
import * as v from "valibot";
import { type BattleFile, checkBattleFile } from "../../src/engine/battle-file.ts";
import { LocalBattle } from "../../src/engine/local-battle.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { CommandSchema } from "../../src/rulesets/3e/commands.ts";
import { seat } from "../../src/rulesets/3e/crew/seating.ts";
import { FORMAT, RULESET_IDS, type RulesetId, SHIP_POSTS } from "../../src/rulesets/3e/state/constants.ts";
import { type Ship, ShipSchema } from "../../src/rulesets/3e/state/ship.ts";
import { assign } from "../../src/rulesets/galleon/crew.ts";
import type { Galleon } from "../../src/rulesets/galleon/state.ts";
import { explain, type Translate } from "../../src/ui/i18n.ts";
import { writeJson } from "../files.ts";
import type { StockCrew } from "./crew.ts";
import { type BySlug, Name, readFolder, type SourceFile } from "./folder.ts";
import type { StockGalleon } from "./galleons.ts";
import type { StockShip } from "./ships.ts";

const Entrant = v.strictObject({
  ...v.pick(ShipSchema, ["id", "side", "hidden", "position", "speed"]).entries,
  ship: Name,
  name: v.optional(Name),
  /** Named crew by post. A weapon's post goes by the weapon's name. */
  crew: v.optional(v.record(Name, v.array(Name)), {}),
});

const GalleonEntrant = v.strictObject({
  ...v.pick(Entrant, ["id", "side", "hidden", "name", "crew"]).entries,
  galleon: Name,
});

const SampleFile = v.strictObject({
  name: Name,
  ruleset: v.picklist(RULESET_IDS),
  seed: v.optional(v.number()),
  ships: v.optional(v.array(Entrant), []),
  galleons: v.optional(v.array(GalleonEntrant), []),
  commands: v.array(CommandSchema),
});

interface Stock {
  ships: BySlug<StockShip>;
  galleons: BySlug<StockGalleon>;
  crew: BySlug<StockCrew>;
}

function postsByName(ship: Ship | Galleon): BySlug<string> {
  return new Map([
    ...SHIP_POSTS.map((post) => [post, post] as const),
    ...Object.entries(ship.weapons).map(([id, { name }]) => [name, id] as const),
  ]);
}

function enter(
  file: SourceFile,
  field: string,
  { ship: slug, name, crew, ...placing }: v.InferOutput<typeof Entrant>,
  { ships, ruleset }: Stock & { ruleset: RulesetId },
): Ship {
  const stock = file.link(`${field}.ship`, ships, slug);
  const ship = { ...structuredClone(stock.ship), ...placing, name: name ?? stock.name };
  for (const [post, people] of Object.entries(crew)) {
    const postId = file.link(`${field}.crew`, postsByName(ship), post);
    for (const person of people) seat(ship, person, postId, ruleset);
  }
  return ship;
}

function enterGalleon(
  file: SourceFile,
  field: string,
  { galleon: slug, name, crew, ...placing }: v.InferOutput<typeof GalleonEntrant>,
  { galleons }: Stock,
): Galleon {
  const stock = file.link(`${field}.galleon`, galleons, slug);
  const galleon = { ...structuredClone(stock.galleon), ...placing, name: name ?? stock.name };
  for (const [post, people] of Object.entries(crew)) {
    const postId = file.link(`${field}.crew`, postsByName(galleon), post);
    for (const person of people) assign(galleon, person, postId);
  }
  return galleon;
}

export function readBattles(root: string, stock: Stock, t: Translate): BySlug<BattleFile> {
  return readFolder(root, "battles", (file) => {
    const { ships: entrants, galleons: galleonEntrants, ...sample } = file.read(SampleFile);
    const named = [...entrants, ...galleonEntrants].flatMap(({ crew }) => Object.values(crew).flat());
    file.unique(
      "ships.*.id",
      entrants.map(({ id }) => id),
    );
    file.unique("ships.*.crew", named);

    const people = named.map((slug) => file.link("ships.*.crew", stock.crew, slug).person);
    const ships = entrants.map((one, index) => enter(file, `ships.${index}`, one, { ...stock, ...sample }));
    const galleons = galleonEntrants.map((one, index) => enterGalleon(file, `galleons.${index}`, one, stock));
    const battle = checkBattleFile({ format: FORMAT, ...sample, ships, galleons, people });
    if (isRefusal(battle)) return file.reject(explain(t, battle));
    const played = LocalBattle.replay(battle);
    if (played instanceof LocalBattle) return battle;
    return file.reject(`commands.${played.number - 1}`, explain(t, played.refusal));
  });
}

export async function writeBattles(battles: BySlug<BattleFile>, systemFolder: string): Promise<void> {
  for (const [slug, battle] of battles)
    await writeJson(join(systemFolder, "battles", `${slug}.json`), battle);
}
