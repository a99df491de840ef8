import * as v from "valibot";
import { strayRefusal } from "./apply-command.ts";
import type { Command } from "./command.ts";
import { FORMAT, migrateBattleFile, type Migration } from "./migrate.ts";
import { isRecord } from "./plain-data.ts";
import { isRefusal, type Refusal, refusal } from "./refusal.ts";
import type { Registry } from "./registry.ts";
import type { PlayableContext, Ruleset, Rulings, VesselKind } from "./ruleset.ts";
import { type Battle, byId, type Collections, NOT_STARTED, type VesselKey } from "./state/battle.ts";
import { BOUNDS } from "./state/bounds.ts";
import { Formula, maybe, noted, Text, whole } from "./state/fields.ts";
import { type Person, PersonSchema } from "./state/person.ts";
import { TerrainPatchSchema, terrainSizeRefusal } from "./state/terrain.ts";
import type { Vessel } from "./state/vessel.ts";
import { validate } from "./validate.ts";
import { GM } from "./viewer.ts";

const FILE_LIMITS = { bytes: 5_000_000, people: 2000, commands: 20_000 } as const;

/** The vessels as a battle finds them, and all that was then rolled and done. */
export type BattleFile = Pick<Battle, "ruleset" | "options" | "criticalTable" | "terrain"> & {
  [Key in VesselKey]: Collections[Key][string][];
} & {
  format: number;
  name: string;
  people: Person[];
  /** The faces to use first, in the order rolled. The seed supplies the rest. */
  dice: number[];
  seed: number;
  commands: Command[];
};

/** Counts the items before it reads any, so that a list past its limit is refused at once. */
function atMost(limit: number, item: v.GenericSchema): v.GenericSchema {
  return v.optional(noted(v.pipe(v.array(v.any()), v.maxLength(limit), v.array(item)), { member: item }), []);
}

function fileSchema(rulesets: Registry): v.GenericSchema<unknown, BattleFile> {
  const effects = [...new Set(rulesets.all.flatMap(({ criticals }) => criticals?.effects ?? []))];
  const row = v.strictObject({
    upTo: whole(BOUNDS.face),
    effect: v.nullable(v.picklist(effects)),
    text: v.optional(Text, ""),
  });
  const vessels = rulesets.kinds.map((kind) => [
    kind.key,
    atMost(kind.limits.inFile, rulesets.vesselSchema(kind)),
  ]);
  return v.strictObject({
    format: v.literal(FORMAT),
    name: v.optional(Text, ""),
    ruleset: v.picklist(rulesets.ids),
    options: v.optional(rulesets.optionsSchema, {}),
    criticalTable: maybe(v.strictObject({ formula: Formula, rows: v.array(row) })),
    terrain: v.optional(v.array(TerrainPatchSchema), []),
    ...(Object.fromEntries(vessels) as v.ObjectEntries),
    people: atMost(FILE_LIMITS.people, PersonSchema),
    dice: v.optional(v.array(whole(BOUNDS.face)), []),
    seed: v.optional(v.pipe(v.number(), v.integer()), 1),
    commands: atMost(FILE_LIMITS.commands, rulesets.commandSchema),
  }) as never;
}

/** Asked before a file is read at all. */
export function sizeRefusal(bytes: number): Refusal | null {
  return bytes > FILE_LIMITS.bytes ? refusal("File.tooLarge", { megabytes: FILE_LIMITS.bytes / 1e6 }) : null;
}

/** Reads the battle files of some rulesets, in this format or an earlier one. */
export class BattleFiles {
  readonly #rulesets: Registry<Ruleset & Rulings>;
  readonly #migrations: readonly Migration[];
  readonly schema: v.GenericSchema<unknown, BattleFile>;

  constructor(rulesets: Registry<Ruleset & Rulings>, migrations: readonly Migration[]) {
    this.#rulesets = rulesets;
    this.#migrations = migrations;
    this.schema = fileSchema(rulesets);
  }

  read(text: string): BattleFile | Refusal {
    // A UTF-16 or binary file that is read as UTF-8 is full of NULs, which no JSON holds.
    if (text.includes("\0")) return refusal("File.notText");
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch (error) {
      return refusal("File.notJson", { reason: (error as SyntaxError).message });
    }
    return this.check(data);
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
    return isRefusal(file) ? file : (this.#brokenLink(file) ?? strayRefusal(this.opening(file)) ?? file);
  }

  vessels(file: BattleFile): { kind: VesselKind; vessel: Vessel }[] {
    return this.#rulesets.kinds.flatMap((kind) => file[kind.key].map((vessel) => ({ kind, vessel })));
  }

  /** The rules that a file breaks without being refused, since earlier versions opened such files. */
  warnings(file: BattleFile): Refusal[] {
    return this.vessels(file).flatMap(({ kind, vessel }) => kind.warnings?.(vessel) ?? []);
  }

  /** The battle before any of its commands, as the GM sees it. */
  opening(file: BattleFile): PlayableContext {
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
    const ids = new Set<string>();
    for (const { id } of [...vessels.map(({ vessel }) => vessel), ...file.people]) {
      if (ids.has(id)) return refusal("File.repeatedId", { id });
      ids.add(id);
    }
    const known = new Set(file.people.map(({ id }) => id));
    const seated = new Set<string>();
    for (const { kind, vessel } of vessels) {
      const [posts, ship] = [kind.postIds(vessel), vessel.name];
      const taken = posts.find((post, index) => posts.indexOf(post) < index && post in vessel.weapons);
      if (taken) return refusal("File.repeatedId", { id: taken });
      for (const [post, { named }] of Object.entries(vessel.posts)) {
        if (!posts.includes(post)) return refusal("File.unknownPost", { ship, post });
        for (const id of named) {
          if (!known.has(id)) return refusal("File.unknownPerson", { ship, id });
          if (seated.has(id)) return refusal("File.seatedTwice", { ship, id });
          seated.add(id);
        }
      }
    }
    return vessels.map(({ kind, vessel }) => kind.fileRefusal?.(vessel)).find(Boolean) ?? null;
  }
}
