// What happened in a saved battle. A file is untrusted, so each entry is checked, and so is each state that it leads to.
import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import type { BattleEvent } from "./events.ts";
import { applyChanges, type Change, enclosing, hasPlace } from "./history/changes.ts";
import { agrees, isRecord, valueAt } from "./plain-data.ts";
import { isRefusal, type Refusal, refusal } from "./refusal.ts";
import type { Registry } from "./registry.ts";
import { type Battle, findVessel, TurnOrderSchema } from "./state/battle.ts";
import { Id, VesselId } from "./state/fields.ts";
import { PersonSchema } from "./state/person.ts";
import { aboutField, validate } from "./validate.ts";

/** Deeper than anything that the rules store, and shallow enough to compare and save without running out of stack. */
const MOST_DEPTH = 20;

export interface SavedEntry {
  /** What was ordered, with every face that it rolled. Only an amendment plays it, so it may be one that today's rules lack. */
  command: { type: string; ship?: string | undefined };
  changes: Change[];
  events: BattleEvent[];
  /** The place in the list of the entry that it corrects, counted from 0. */
  amends?: number | undefined;
  /** The places of the entries that it takes back. */
  undoes?: number[] | undefined;
}

const Place = v.pipe(v.number(), v.integer(), v.minValue(0));
const VesselRef = v.looseObject({ id: v.string(), name: v.string() });

export const SavedEntrySchema = v.strictObject({
  command: v.looseObject({ type: Id, ship: v.optional(v.string()) }),
  changes: v.array(
    v.strictObject({
      path: v.pipe(v.array(Id), v.minLength(1), v.maxLength(MOST_DEPTH)),
      before: v.optional(v.unknown()),
      after: v.optional(v.unknown()),
    }),
  ),
  events: v.array(v.looseObject({ type: Id, ship: VesselRef, target: v.nullish(VesselRef) })),
  amends: v.optional(Place),
  undoes: v.optional(v.array(Place)),
});

function isShallow(value: unknown, depth = MOST_DEPTH): boolean {
  return !isRecord(value) || (depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1)));
}

/** Whether one change lies within another, which no command's do. */
function anyOverlap(changes: readonly Change[]): boolean {
  return (
    uniqBy(changes, ({ path }) => JSON.stringify(path)).length < changes.length ||
    changes.some(enclosing(changes))
  );
}

/** Follows saved entries from a battle's opening, and runs no rule. */
export class EntryChecker {
  /** The schemas of the parts of a battle that play may change, other than its vessels and people. */
  readonly #parts: Map<string, v.GenericSchema>;
  /** The schema of a member of each collection. */
  readonly #members: Map<string, v.GenericSchema>;

  constructor(rulesets: Registry) {
    this.#parts = new Map<string, v.GenericSchema>([
      ["epoch", v.pipe(v.number(), v.safeInteger())],
      ["order", TurnOrderSchema],
      ["selfFlying", v.array(VesselId)],
      ["options", rulesets.optionsSchema],
    ]);
    this.#members = new Map<string, v.GenericSchema>([
      ["people", PersonSchema],
      ...rulesets.kinds.map((kind) => [kind.key, rulesets.vesselSchema(kind)] as const),
    ]);
  }

  /**
   * Gives the entries with the defaults of today's fields filled in, and the battle that they lead to. The `before`
   * of a change is not compared in a `migrated` file, since a migration may have altered the opening alone.
   */
  follow(
    opening: Battle,
    saved: readonly SavedEntry[],
    migrated: boolean,
  ): { entries: SavedEntry[]; battle: Battle } | Refusal {
    const entries: SavedEntry[] = [];
    let battle = opening;
    for (const [index, entry] of saved.entries()) {
      const { changes, amends = -1, undoes = [] } = entry;
      if (!isShallow(entry) || anyOverlap(changes) || [amends, ...undoes].some((place) => place >= index))
        return refusal("File.badEntry", { index });
      const before = battle;
      const stale = changes.find(
        (change) => !migrated && !agrees(change.before, valueAt(before, change.path)),
      );
      if (stale) return refusal("File.staleEntry", { index, path: stale.path.join(".") });
      const after = this.#changed(before, changes, index);
      if (isRefusal(after)) return after;
      const filled = changes.map(({ path }) => ({
        path,
        before: valueAt(before, path),
        after: valueAt(after, path),
      }));
      entries.push({ ...entry, changes: filled });
      battle = after;
    }
    return { entries, battle };
  }

  /** The battle after some changes, with each field that they touch read by its schema. */
  #changed(before: Battle, changes: readonly Change[], index: number): Battle | Refusal {
    const fields = new Map<string, { path: string[]; schema: v.GenericSchema }>();
    for (const change of changes) {
      const field = this.#fieldAt(change.path);
      if (!field || !hasPlace(before, change) || Array.isArray(valueAt(before, change.path.slice(0, -1))))
        return refusal("File.noPlace", { index, path: change.path.join(".") });
      fields.set(JSON.stringify(field.path), field);
    }
    const changed = applyChanges(before, changes);
    const read: Change[] = [];
    for (const { path, schema } of fields.values()) {
      const result = validate(v.object({ value: schema }), { value: valueAt(changed, path) });
      if (isRefusal(result)) {
        const field = `entries.${index}: ${path.join(".")}${String(result.values.field).slice("value".length)}`;
        return aboutField(result, field);
      }
      read.push({ path, after: result.value });
    }
    const after = applyChanges(changed, read);
    const { active, step } = after.order;
    const unknown = [active, step?.ship].find((id) => typeof id === "string" && !findVessel(after, id));
    return unknown ? refusal("File.noPlace", { index, path: unknown }) : after;
  }

  /** The field that a path lies in. Play adds and removes no vessel or person, and changes no id. */
  #fieldAt([part = "", id, name]: readonly string[]):
    | { path: string[]; schema: v.GenericSchema }
    | undefined {
    const own = this.#parts.get(part);
    if (own) return { path: [part], schema: own };
    if (id === undefined || name === undefined || name === "id") return undefined;
    const schema = (this.#members.get(part) as { entries?: v.ObjectEntries } | undefined)?.entries?.[name];
    return schema && { path: [part, id, name], schema };
  }
}
