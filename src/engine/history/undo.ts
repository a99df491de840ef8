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
  enclosing,
  isUnchanged,
  overlap,
  overlapping,
  reversed,
} from "./changes.ts";
import type { Entry } from "./history.ts";
import { stillStands } from "./still-stands.ts";

const NAMED_FIELDS = ["hull", "loading", "conditions", "posts", "position", "slot", "hitPoints", "states"];

/**
 * Whether nothing is left of a change to take back: its vessel or person has been deleted, or has no place in the
 * combat or on the map any more, or the weapon or component that it is keyed by is gone and is not coming back.
 * Cargo or a post that is gone does not count, since skipping it would lose goods or people.
 */
function isMoot(
  battle: Battle,
  { vessel }: Ruleset,
  { path }: Change,
  isRestored: (change: Change) => boolean,
): boolean {
  const [collection = "", id = "", field, key] = path;
  if (collection === "order" || field === undefined) return false;
  if (!valueAt(battle, [collection, id])) return true;
  if (key === undefined) return false;
  const schema = vessel.fields[field];
  const holder = schema && describeField(schema).keyedBy;
  if (!holder) return valueAt(battle, [collection, id, field]) === null;
  const held = [collection, id, holder, key];
  return !valueAt(battle, held) && !isRestored({ path: held });
}

/** Says that the value which a change starts from is gone, and how to get it back. */
export function changedRefusal(battle: Battle, stale: Change, later?: readonly Change[]): Refusal {
  const [collection = "", id = "", field = ""] = stale.path;
  if (collection === "terrain") return refusal("Changed.terrain");
  const name = valueAt(battle, [collection, id, "name"]);
  if (typeof name !== "string") return refusal("Changed.order");
  // If the later changes are not known, it is taken that a command made this one.
  if (later?.some((other) => overlap(stale, other)) ?? true)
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

/**
 * The changes that take some others back. What has since been deleted, or put back by hand, needs none.
 * They are refused if a `later` command has changed any of the same values, even back to what they were:
 * a lot or a condition that has the same id by then may be another one.
 */
export function undoing(
  { battle, rules }: Pick<BattleContext, "battle" | "rules">,
  changes: readonly Change[],
  later?: readonly Change[],
): Change[] | Refusal {
  const isChangedLater = overlapping(later?.filter(({ path }) => path[0] !== "epoch") ?? []);
  const isRestored = overlapping(changes.filter(({ after }) => after === undefined));
  const isPutBack = (change: Change): boolean =>
    later !== undefined && !isChangedLater(change) && stillStands(valueAt(battle, change.path), change.after);
  const back = reversed(changes)
    .map((change) => fromNow(battle, change))
    .filter((change) => !isMoot(battle, rules, change, isRestored) && !isPutBack(change));
  const stale = back.find((change) => isChangedLater(change) || !isUnchanged(battle, change));
  return stale ? changedRefusal(battle, stale, later) : back;
}

/** Restores no more points than the most, which may have been lowered since. */
function capped(battle: Battle, change: Change): Change {
  const { path, after } = change;
  const most = path.at(-1) === "value" && valueAt(battle, [...path.slice(0, -1), "max"]);
  return typeof most === "number" && Number(after) > most ? { ...change, after: most } : change;
}

/** A payment's change as if it had just been made, since other payments may have changed the purse. */
function asJustPaid(battle: Battle, change: Change): Change {
  const { path, before, after } = change;
  const purse = valueAt(battle, path);
  if (purse === undefined || purse === after) return change;
  const copper = Math.round(100 * (Number(purse) - Number(after) + Number(before)));
  return { path, before: copper / 100, after: purse };
}

/**
 * The changes that take back all of these entries at once, or the reason that one of them cannot be.
 * `later` gives what the commands that are to stay have changed since the entry at an index.
 */
export function takingBack(
  { battle, rules }: Pick<BattleContext, "battle" | "rules">,
  entries: readonly { changes: Change[]; isPayment?: boolean }[],
  later?: (index: number) => readonly Change[],
): Change[] | Refusal {
  let earlier = battle;
  const all: Change[] = [];
  for (const [index, entry] of [...entries.entries()].reverse()) {
    const changes = entry.isPayment ? entry.changes.map((one) => asJustPaid(earlier, one)) : entry.changes;
    const short = entry.isPayment && changes.find(({ before }) => Number(before) < 0);
    if (short)
      return refusal("Changed.purseShort", {
        name: String(valueAt(earlier, [...short.path.slice(0, 2), "name"])),
      });
    const back = undoing({ battle: earlier, rules }, changes, later?.(index));
    if (isRefusal(back)) return back;
    earlier = applyChanges(earlier, back);
    all.push(...back);
  }
  const isEnclosed = enclosing(all);
  const outermost = all.filter((change) => !isEnclosed(change));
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
export function netEffect(entries: readonly Change[][]): Change[][] {
  const net: Change[][] = [];
  for (const changes of entries) {
    const own: Change[] = [];
    for (const change of changes) {
      const holder = net.findLast((earlier) => earlier.some((one) => overlap(one, change))) ?? [];
      const index = holder.findIndex(
        (one) => same(one.path, change.path) && stillStands(change.before, one.after),
      );
      const [earlier = change] = index < 0 ? [] : holder.splice(index, 1);
      if (!same(earlier.before, change.after)) own.push({ ...change, before: earlier.before });
    }
    net.push(own);
  }
  return net;
}
