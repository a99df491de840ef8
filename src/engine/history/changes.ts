import { applyPatches, enablePatches, type Patch } from "immer";
import { isRecord, same, valueAt } from "../plain-data.ts";
import type { Battle } from "../state/battle.ts";
import { stillStands } from "./still-stands.ts";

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

/** Every value that differs. An array counts as one value. */
export function changesBetween(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (before === after || same(before, after)) return [];
  if (!isRecord(before) || !isRecord(after) || Array.isArray(before)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changesBetween(before[key], after[key], [...path, key]),
  );
}

/** Whether two changes concern one value, or a value and a part of it. */
export function overlap(one: Change, other: Change): boolean {
  return one.path.every((key, depth) => key === (other.path[depth] ?? key));
}

function keysUpTo({ path }: Change): string[] {
  return path.map((_, depth) => JSON.stringify(path.slice(0, depth + 1)));
}

/** Gives a test of whether a change concerns a part of a value that one of these changes whole. */
export function enclosing(changes: readonly Change[]): (change: Change) => boolean {
  const whole = new Set(changes.map(({ path }) => JSON.stringify(path)));
  return (change) =>
    keysUpTo(change)
      .slice(0, -1)
      .some((key) => whole.has(key));
}

/** Gives a test of whether a change overlaps any of these. Its cost does not grow with their number. */
export function overlapping(changes: readonly Change[]): (change: Change) => boolean {
  const [isEnclosed, touched] = [enclosing(changes), new Set(changes.flatMap(keysUpTo))];
  return (change) => touched.has(JSON.stringify(change.path)) || isEnclosed(change);
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ path, before, after }) => ({ path, before: after, after: before }));
}

/** Whether the ship, person or record that a change concerns still exists. */
export function hasPlace(battle: Battle, { path }: Change): boolean {
  return isRecord(valueAt(battle, path.slice(0, -1)));
}

/** Whether the value that a change starts from is still there. */
export function isUnchanged(battle: Battle, change: Change): boolean {
  const { path, before, after } = change;
  const stored = valueAt(battle, path);
  const isRewritten = (): boolean => stillStands(stored, before, path.at(-1)) && !same(stored, after);
  return hasPlace(battle, change) && (same(stored, before) || isRewritten());
}

export function applyChanges<State extends object>(state: State, changes: readonly Change[]): State {
  return applyPatches(
    state,
    changes.map(({ path, after }) => ({
      op: after === undefined ? "remove" : "replace",
      path,
      value: after,
    })),
  );
}
