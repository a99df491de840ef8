import { uniq } from "es-toolkit";
import * as v from "valibot";
import type { Command } from "./command.ts";
import { strayRefusal } from "./context.ts";
import { FORMAT, migrateBattleFile, type Migration } from "./migrate.ts";
import { isRecord } from "./plain-data.ts";
import { isRefusal, type Refusal, refusal } from "./refusal.ts";
import type { Registry } from "./registry.ts";
import type { BattleContext, VesselKind } from "./ruleset.ts";
import { EntryChecker, type SavedEntry, SavedEntrySchema } from "./saved-entries.ts";
import {
  allVessels,
  type Battle,
  byId,
  type Collections,
  NOT_STARTED,
  type VesselKey,
} from "./state/battle.ts";
import { BOUNDS } from "./state/bounds.ts";
import { Formula, maybe, noted, Text, whole } from "./state/fields.ts";
import { type Person, PersonSchema } from "./state/person.ts";
import { TerrainPatchSchema, terrainSizeRefusal } from "./state/terrain.ts";
import { namedCrewOf, type Vessel } from "./state/vessel.ts";
import { validate } from "./validate.ts";
import { GM } from "./viewer.ts";

const FILE_LIMITS = {
  scriptBytes: 5_000_000,
  savedBytes: 50_000_000,
  people: 2000,
  commands: 20_000,
  entries: 100_000,
  /** Vessels times entries, since the battle is kept as it stood after each. */
  states: 2_000_000,
} as const;

/** How the practice table was showing a battle when it was saved. */
const PracticeSchema = v.strictObject({
  /** The player's side, if one has been chosen. */
  side: v.nullable(Text),
  /** Whether the player knows the figures of every ship in sight. */
  openBook: v.boolean(),
  /** How many entries set the battle up. Undo stops there. */
  setUp: whole(BOUNDS.count),
});

export type PracticeSetting = v.InferOutput<typeof PracticeSchema>;

/** The vessels as a battle finds them, what has happened since, and any commands that are still to be played. */
export type BattleFile = Pick<Battle, "ruleset" | "options" | "criticalTable" | "terrain"> & {
  [Key in VesselKey]: Collections[Key][string][];
} & {
  format: number;
  name: string;
  people: Person[];
  /** The faces to use first, in the order rolled. The seed supplies the rest. */
  dice: number[];
  seed: number;
  entries?: SavedEntry[] | undefined;
  commands: Command[];
  practice?: PracticeSetting | undefined;
};

/** Counts the items before it reads any, so that a list past its limit is refused at once. */
function atMost(limit: number, item: v.GenericSchema): v.GenericSchema {
  return noted(v.pipe(v.array(v.any()), v.maxLength(limit), v.array(item)), { member: item });
}

function fileSchema(rulesets: Registry): v.GenericSchema<unknown, BattleFile> {
  const effects = uniq(rulesets.all.flatMap(({ criticals }) => criticals?.effects ?? []));
  const row = v.strictObject({
    upTo: whole(BOUNDS.face),
    effect: v.nullable(v.picklist(effects)),
    text: v.optional(Text, ""),
  });
  const vessels = rulesets.kinds.map((kind) => [
    kind.key,
    v.optional(atMost(kind.limits.inFile, rulesets.vesselSchema(kind)), []),
  ]);
  return v.strictObject({
    format: v.literal(FORMAT),
    name: v.optional(Text, ""),
    ruleset: v.picklist(rulesets.ids),
    options: v.optional(rulesets.optionsSchema, {}),
    criticalTable: maybe(v.strictObject({ formula: Formula, rows: v.array(row) })),
    terrain: v.optional(v.array(TerrainPatchSchema), []),
    ...(Object.fromEntries(vessels) as v.ObjectEntries),
    people: v.optional(atMost(FILE_LIMITS.people, PersonSchema), []),
    dice: v.optional(v.array(whole(BOUNDS.face)), []),
    seed: v.optional(v.pipe(v.number(), v.integer()), 1),
    entries: v.optional(atMost(FILE_LIMITS.entries, SavedEntrySchema)),
    commands: v.optional(atMost(FILE_LIMITS.commands, rulesets.commandSchema), []),
    practice: v.optional(PracticeSchema),
  }) as never;
}

/** Asked before a file is read at all, and again once it is known whether it has entries. */
export function sizeRefusal(bytes: number, hasEntries = true): Refusal | null {
  const { scriptBytes, savedBytes } = FILE_LIMITS;
  return bytes > (hasEntries ? savedBytes : scriptBytes)
    ? refusal("File.tooLarge", { megabytes: scriptBytes / 1e6, saved: savedBytes / 1e6 })
    : null;
}

/** Refuses a post that names nobody in the file, or someone who holds another. */
function seatingRefusal(vessels: readonly Vessel[], people: readonly Person[]): Refusal | null {
  const known = new Set(people.map(({ id }) => id));
  const seated = new Set<string>();
  for (const vessel of vessels)
    for (const id of namedCrewOf(vessel)) {
      if (!known.has(id)) return refusal("File.unknownPerson", { ship: vessel.name, id });
      if (seated.has(id)) return refusal("File.seatedTwice", { ship: vessel.name, id });
      seated.add(id);
    }
  return null;
}

/** Checks and migrates the battle files of some rulesets. The commands of a file that it gives are for today's rules. */
export class BattleFiles {
  readonly #rulesets: Registry;
  readonly #migrations: readonly Migration[];
  readonly #entries: EntryChecker;
  readonly schema: v.GenericSchema<unknown, BattleFile>;

  constructor(rulesets: Registry, migrations: readonly Migration[]) {
    this.#rulesets = rulesets;
    this.#migrations = migrations;
    this.#entries = new EntryChecker(rulesets);
    this.schema = fileSchema(rulesets);
  }

  /** The JSON is wrapped, so that no file can pass for a refusal. */
  parse(text: string): { json: unknown } | Refusal {
    try {
      return { json: JSON.parse(text) };
    } catch (error) {
      return refusal("File.notJson", { reason: (error as SyntaxError).message });
    }
  }

  read(text: string): BattleFile | Refusal {
    const data = this.parse(text);
    return isRefusal(data) ? data : this.check(data.json);
  }

  check(data: unknown): BattleFile | Refusal {
    if (!isRecord(data) || data.format === undefined) return refusal("File.notBattle");
    const { format } = data;
    if (typeof format === "number" && format > FORMAT)
      return refusal("File.newer", { format, known: FORMAT });
    const isOlder = typeof format === "number" && Number.isInteger(format) && format >= 1;
    const current = isOlder
      ? migrateBattleFile(this.#migrations, this.#rulesets.kinds, { ...data, format })
      : data;
    const file = terrainSizeRefusal(data.terrain) ?? validate(this.schema, current);
    if (isRefusal(file)) return file;
    return (
      this.#brokenLink(file) ?? strayRefusal(this.opening(file)) ?? this.#followed(file, format !== FORMAT)
    );
  }

  /** The file, once its entries are known to lead from its opening to a sound battle. */
  #followed(file: BattleFile, migrated: boolean): BattleFile | Refusal {
    if (!file.entries) return file;
    const context = this.opening(file);
    const vessels = allVessels(context.battle).length;
    if (vessels * file.entries.length > FILE_LIMITS.states)
      return refusal("File.tooManyEntries", { vessels, most: Math.floor(FILE_LIMITS.states / vessels) });
    const followed = this.#entries.follow(context.battle, file.entries, migrated);
    if (isRefusal(followed)) return followed;
    const { battle, entries } = followed;
    const broken = seatingRefusal(allVessels(battle), file.people) ?? strayRefusal({ ...context, battle });
    return broken ?? { ...file, entries };
  }

  vessels(file: BattleFile): { kind: VesselKind; vessel: Vessel }[] {
    return this.#rulesets.kinds.flatMap((kind) => file[kind.key].map((vessel) => ({ kind, vessel })));
  }

  /** The rules that a file breaks without being refused, since earlier versions opened such files. */
  warnings(file: BattleFile): Refusal[] {
    return this.vessels(file).flatMap(({ kind, vessel }) => kind.warnings?.(vessel) ?? []);
  }

  /** The battle before any of its commands, as the GM sees it. */
  opening(file: BattleFile): BattleContext {
    const { ruleset, options, criticalTable, terrain } = file;
    const collections = this.#rulesets.kinds.map(({ key }) => [key, byId<Vessel>(file[key])]);
    const battle = {
      ruleset,
      options,
      criticalTable,
      epoch: 0,
      order: { ...NOT_STARTED },
      selfFlying: [],
      terrain,
      ...(Object.fromEntries(collections) as Collections),
      people: byId(file.people),
    };
    return this.#rulesets.context(battle, GM);
  }

  #brokenLink(file: BattleFile): Refusal | null {
    if (file.terrain.length > 0 && this.#rulesets.get(file.ruleset).hexFeet === null)
      return refusal("Terrain.noMap");
    const vessels = this.vessels(file);
    const all = vessels.map(({ vessel }) => vessel);
    const ids = new Set<string>();
    for (const { id } of [...all, ...file.people]) {
      if (ids.has(id)) return refusal("File.repeatedId", { id });
      ids.add(id);
    }
    for (const { kind, vessel } of vessels) {
      const [posts, ship] = [kind.postIds(vessel), vessel.name];
      const taken = posts.find((post, index) => posts.indexOf(post) < index && post in vessel.weapons);
      if (taken) return refusal("File.repeatedId", { id: taken });
      const post = Object.keys(vessel.posts).find((one) => !posts.includes(one));
      if (post !== undefined) return refusal("File.unknownPost", { ship, post });
    }
    const unplayable = vessels.map(({ kind, vessel }) => kind.fileRefusal?.(vessel)).find(Boolean);
    return seatingRefusal(all, file.people) ?? unplayable ?? null;
  }
}
