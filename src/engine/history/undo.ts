// Taking history entries back, and finishing one that was cut short.
import { same, valueAt } from "../plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../refusal.ts";
import type { BattleContext, Ruleset } from "../ruleset.ts";
import type { Battle } from "../state/battle.ts";
import { describeField } from "../state/describe.ts";
import {
  applyChanges,
  type Change,
  changesFrom,
  hasPlace,
  isUnchanged,
  overlap,
  reversed,
} from "./changes.ts";
import type { Entry } from "./history.ts";

const NAMED_FIELDS = ["hull", "loading", "conditions", "posts", "position", "slot", "hitPoints", "states"];

/** Whether what a change concerns is gone: its vessel, or the weapon or component that it is keyed by. */
function isDeleted(battle: Battle, { vessel }: Ruleset, change: Change): boolean {
  const [collection = "", id = "", field = "", key] = change.path;
  const schema = vessel.fields[field];
  const holder = schema && describeField(schema).keyedBy;
  if (holder && key !== undefined && !valueAt(battle, [collection, id, holder, key])) return true;
  return !hasPlace(battle, change);
}

/** Whether one of the later changes accounts for a value. If they are not known, it is taken that one does. */
function isByCommand(change: Change, later?: readonly Change[]): boolean {
  return later?.some((other) => overlap(change, other)) ?? true;
}

/** Says that the value which a change starts from is gone, and how to get it back. */
export function changedRefusal(battle: Battle, stale: Change, later?: readonly Change[]): Refusal {
  const [collection = "", id = "", field = ""] = stale.path;
  const name = valueAt(battle, [collection, id, "name"]);
  if (typeof name !== "string") return refusal("Changed.order");
  if (isByCommand(stale, later))
    return refusal(`Changed.${NAMED_FIELDS.includes(field) ? field : "other"}`, { name });
  if (field === "position") return refusal("ByHand.position", { name });
  const value = stale.before;
  if ((field === "hull" || field === "hitPoints") && typeof value === "number")
    return refusal(`ByHand.${field}`, { name, value });
  return refusal("ByHand.other", { name });
}

/** The world's clock runs on by itself, so it is put back by as much as it was advanced. */
function fromNow({ epoch }: Battle, change: Change): Change {
  const { path, before, after } = change;
  return path[0] === "epoch"
    ? { path, before: epoch, after: epoch + Number(after) - Number(before) }
    : change;
}

/** The changes that take some others back. What has since been deleted, or put back by hand, needs none. */
export function undoing(
  { battle, rules }: Pick<BattleContext, "battle" | "rules">,
  changes: readonly Change[],
  later?: readonly Change[],
): Change[] | Refusal {
  const isPutBack = (change: Change): boolean =>
    same(valueAt(battle, change.path), change.after) && !isByCommand(change, later);
  const back = reversed(changes)
    .map((change) => fromNow(battle, change))
    .filter((change) => !isDeleted(battle, rules, change) && !isPutBack(change));
  const stale = back.find((change) => !isUnchanged(battle, change));
  return stale ? changedRefusal(battle, stale, later) : back;
}

/** Restores no more points than the most, which may have been lowered since. */
function capped(battle: Battle, change: Change): Change {
  const { path, after } = change;
  const most = path.at(-1) === "value" && valueAt(battle, [...path.slice(0, -1), "max"]);
  return typeof most === "number" && Number(after) > most ? { ...change, after: most } : change;
}

/**
 * The changes that take back all of these entries at once, or the reason that one of them cannot be.
 * `later` holds what the commands that are to stay have changed since.
 */
export function takingBack(
  { battle, rules }: Pick<BattleContext, "battle" | "rules">,
  entries: readonly Pick<Entry, "changes">[],
  later?: readonly Change[],
): Change[] | Refusal {
  let earlier = battle;
  const all: Change[] = [];
  for (const { changes } of entries.toReversed()) {
    const back = undoing({ battle: earlier, rules }, changes, later);
    if (isRefusal(back)) return back;
    earlier = applyChanges(earlier, back);
    all.push(...back);
  }
  const outermost = all.filter(
    (change) => !all.some((outer) => outer.path.length < change.path.length && overlap(change, outer)),
  );
  return changesFrom(
    outermost.map(({ path }) => ({ op: "replace", path })),
    battle,
    earlier,
  ).map((change) => capped(earlier, change));
}

/** What is still to be written of an entry that was cut short. A value that has since changed is left alone. */
export function unfinished(battle: Battle, { changes }: Pick<Entry, "changes">): Change[] {
  return changes.filter((change) => isUnchanged(battle, change));
}

/** Joins each change to an earlier one that it goes on from, and drops those that cancel out. */
export function netEffect<Kept extends Pick<Entry, "changes">>(
  entries: readonly Kept[],
): Pick<Entry, "changes">[] {
  const net: Change[][] = [];
  for (const { changes } of entries) {
    const own: Change[] = [];
    for (const change of changes) {
      const holder = net.findLast((earlier) => earlier.some((one) => overlap(one, change))) ?? [];
      const index = holder.findIndex((one) => same(one.path, change.path) && same(one.after, change.before));
      const [earlier = change] = index < 0 ? [] : holder.splice(index, 1);
      if (!same(earlier.before, change.after)) own.push({ ...change, before: earlier.before });
    }
    net.push(own);
  }
  return net.map((changes) => ({ changes }));
}
