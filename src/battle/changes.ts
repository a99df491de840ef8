import { applyPatches, enablePatches, type Patch } from "immer";
import { isRecord, same, valueAt } from "./paths.ts";
import { type Refusal, refusal } from "./refusal.ts";
import type { Battle } from "./state/battle.ts";

enablePatches();

/** One value of a battle, before and after. A missing side means that there was or is none. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

/** Cuts each patch off at an array, since Foundry replaces arrays whole, and drops those that change nothing. */
export function changesFrom(patches: readonly Patch[], before: Battle, after: Battle): Change[] {
  const paths = new Map<string, string[]>();
  for (const patch of patches) {
    const keys = patch.path.map(String);
    const inArray = keys.findIndex((_, depth) => Array.isArray(valueAt(before, keys.slice(0, depth))));
    const path = inArray < 0 ? keys : keys.slice(0, inArray);
    paths.set(JSON.stringify(path), path);
  }
  return [...paths.values()]
    .map((path) => ({ path, before: valueAt(before, path), after: valueAt(after, path) }))
    .filter((change) => !same(change.before, change.after));
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** Whether the value that a change starts from is still there, on a ship or person that still is. */
export function stands(battle: Battle, { path, before }: Change): boolean {
  return isRecord(valueAt(battle, path.slice(0, -1))) && same(valueAt(battle, path), before);
}

export function applyChanges(battle: Battle, changes: readonly Change[]): Battle {
  return applyPatches(
    battle,
    changes.map(({ path, after }) => ({
      op: after === undefined ? "remove" : "replace",
      path,
      value: after,
    })),
  );
}

/** The fields of a vessel that are keyed by what another field holds. */
const KEYED_BY: Partial<Record<string, string>> = { loading: "weapons", states: "modules" };

function isDeleted(battle: Battle, path: readonly string[]): boolean {
  const [collection = "", id = "", field = "", key] = path;
  const holder = KEYED_BY[field];
  if (holder && key !== undefined && !valueAt(battle, [collection, id, holder, key])) return true;
  return !isRecord(valueAt(battle, path.slice(0, -1)));
}

/** The changes that take some others back. What has since been deleted has nothing to restore. */
export function undoing(battle: Battle, changes: readonly Change[]): Change[] | Refusal {
  const back = reversed(changes).filter(({ path }) => !isDeleted(battle, path));
  const stale = back.find((change) => !stands(battle, change));
  if (!stale) return back;
  const [collection = "", id = "", field = ""] = stale.path;
  const name = valueAt(battle, [collection, id, "name"]);
  if (typeof name !== "string") return refusal("Changed.order");
  return refusal(`Changed.${NAMED_FIELDS.includes(field) ? field : "other"}`, { name });
}

const NAMED_FIELDS = ["hull", "loading", "conditions", "posts", "position", "slot", "hitPoints", "states"];
