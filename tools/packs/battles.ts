import { join } from "node:path";
import * as v from "valibot";
import { CommandSchema } from "../../src/battle/commands.ts";
import { seat } from "../../src/battle/crew/seating.ts";
import { type BattleFile, checkBattleFile } from "../../src/battle/file.ts";
import { assign } from "../../src/battle/galleon/crew.ts";
import type { Galleon } from "../../src/battle/galleon/state.ts";
import { HotSeat } from "../../src/battle/hot-seat.ts";
import { isRefusal } from "../../src/battle/refusal.ts";
import { FORMAT, RULESET_IDS, type RulesetId, SHIP_POSTS } from "../../src/battle/state/kinds.ts";
import { type Ship, ShipSchema } from "../../src/battle/state/ship.ts";
import { explain, type Say } from "../../src/views/words.ts";
import { writeJson } from "../files.ts";
import type { StockCrew } from "./crew.ts";
import { Name, readFolder, type Shelf, type SourceFile } from "./folder.ts";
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
  ships: Shelf<StockShip>;
  galleons: Shelf<StockGalleon>;
  crew: Shelf<StockCrew>;
}

function postsByName(ship: Ship | Galleon): Shelf<string> {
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

export function readBattles(root: string, stock: Stock, say: Say): Shelf<BattleFile> {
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
    if (isRefusal(battle)) return file.reject(explain(say, battle));
    const played = HotSeat.replay(battle);
    if (played instanceof HotSeat) return battle;
    return file.reject(`commands.${played.number - 1}`, explain(say, played.refusal));
  });
}

export async function writeBattles(battles: Shelf<BattleFile>, systemFolder: string): Promise<void> {
  for (const [slug, battle] of battles)
    await writeJson(join(systemFolder, "battles", `${slug}.json`), battle);
}
