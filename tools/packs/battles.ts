import { join } from "node:path";
import * as v from "valibot";
import type { BattleFile } from "../../src/engine/battle-file.ts";
import { FORMAT } from "../../src/engine/migrate.ts";
import { valueAt } from "../../src/engine/plain-data.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";
import { playScript } from "../../src/engine/script.ts";
import { Id } from "../../src/engine/state/fields.ts";
import type { Vessel } from "../../src/engine/state/vessel.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { t } from "../../src/ui/english.ts";
import { explain } from "../../src/ui/i18n.ts";
import { writeJson } from "../files.ts";
import type { StockCrew } from "./crew.ts";
import { type BySlug, Name, readFolder, type SourceFile } from "./folder.ts";

const Entrant = v.objectWithRest(
  { id: Id, name: v.optional(Name), crew: v.optional(v.record(Name, v.array(Name)), {}) },
  v.unknown(),
);

/** Its vessels are listed under their kind's key. Each names a stock one under the kind's type, and may alter its fields. */
const SampleFile = v.strictObject({
  ...Object.fromEntries(RULESETS.kinds.map(({ key }) => [key, v.optional(v.array(Entrant), [])])),
  name: Name,
  ruleset: v.picklist(RULESETS.ids),
  seed: v.optional(v.number()),
  options: v.optional(v.unknown()),
  terrain: v.optional(v.unknown()),
  commands: v.array(RULESETS.commandSchema),
});

type Entrant = v.InferOutput<typeof Entrant>;

interface Stock {
  vessels: Record<string, BySlug<Vessel>>;
  crew: BySlug<StockCrew>;
}

/** Named crew are given by post. A weapon's post goes by the weapon's name. */
function enter(
  file: SourceFile,
  field: string,
  rules: Ruleset,
  entrant: Entrant,
  stock: BySlug<Vessel>,
): Vessel {
  const kind = rules.vessel;
  const { [kind.type]: slug, name, crew, ...placing } = entrant;
  const model = file.link(`${field}.${kind.type}`, stock, String(slug));
  const vessel = { ...structuredClone(model), ...placing, name: name ?? model.name } as Vessel;
  const posts = new Map(kind.postIds(vessel).map((id) => [vessel.weapons[id]?.name ?? id, id]));
  for (const [post, people] of Object.entries(crew))
    for (const person of people) kind.seat(vessel, person, file.link(`${field}.crew`, posts, post), rules);
  return vessel;
}

export function readBattles(root: string, stock: Stock): BySlug<BattleFile> {
  return readFolder(root, "battles", (file) => {
    const sample = file.read(SampleFile);
    const rules = RULESETS.get(sample.ruleset);
    const { key } = rules.vessel;
    const entrants = valueAt(sample, [key]) as Entrant[];
    const named = entrants.flatMap(({ crew }) => Object.values(crew).flat());
    file.unique(
      `${key}.*.id`,
      entrants.map(({ id }) => id),
    );
    file.unique(`${key}.*.crew`, named);
    const people = named.map((slug) => file.link(`${key}.*.crew`, stock.crew, slug).person);
    const vessels = entrants.map((one, index) =>
      enter(file, `${key}.${index}`, rules, one, stock.vessels[key] ?? new Map()),
    );

    const battle = BATTLE_FILES.check({ format: FORMAT, ...sample, [key]: vessels, people });
    if (isRefusal(battle)) return file.reject(explain(t, battle));
    const played = playScript(BATTLE_FILES.opening(battle), battle);
    if ("entries" in played) return battle;
    return file.reject(`commands.${(played.number ?? 1) - 1}`, explain(t, played.refusal));
  });
}

export async function writeBattles(battles: BySlug<BattleFile>, systemFolder: string): Promise<void> {
  for (const [slug, battle] of battles)
    await writeJson(join(systemFolder, "battles", `${slug}.json`), battle);
}

/** The stock vessels by their kind's key, for the encounter builder where there are no compendiums. */
export function writeStock(vessels: Record<string, BySlug<Vessel>>, folder: string): Promise<void> {
  return writeJson(
    join(folder, "stock.json"),
    Object.fromEntries(Object.entries(vessels).map(([key, all]) => [key, [...all.values()]])),
  );
}
