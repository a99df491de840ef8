// Plays an earlier command again where it was first played, and works out what that changes now.
import type { Command } from "../../rulesets/3e/commands.ts";
import { asRolled } from "../dice/faces.ts";
import { isRecord, same, valueAt } from "../plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../refusal.ts";
import type { Outcome } from "../resolve.ts";
import type { Battle } from "../state/battle.ts";
import {
  applyChanges,
  type Change,
  changesBetween,
  hasPlace,
  isUnchanged,
  overlap,
  reversed,
} from "./changes.ts";
import { changedRefusal } from "./undo.ts";

/** Values as a command found them. They can change with no command: a token is placed, or a figure typed. */
export type Snapshot = { path: string[]; values: Record<string, unknown> }[];

function flatFields(record: object, omitted: readonly string[]): Record<string, unknown> {
  const isFlat = (value: unknown): boolean => !isRecord(value) || !Object.values(value).some(isRecord);
  return Object.fromEntries(
    Object.entries(record).filter(([field, value]) => isFlat(value) && !omitted.includes(field)),
  );
}

/** Keeps the small fields of the battle, and of the command's ship and target. */
export function snapshotFor(battle: Battle, command: Command): Snapshot {
  const { ship, target } = command as { ship?: string; target?: string };
  const { epoch, options, order } = battle;
  const vessels = [ship, target].flatMap((id = "") => {
    const path = [id in battle.ships ? "ships" : "galleons", id];
    const vessel = valueAt(battle, path);
    return isRecord(vessel) ? { path, values: flatFields(vessel, ["id", "name", "img"]) } : [];
  });
  return [{ path: [], values: { epoch, options, order } }, ...vessels];
}

/** What the history holds of the command that is to be amended. */
export interface Original {
  command: Command;
  changes: Change[];
  /** These two are missing from an entry of format 1. */
  events: readonly object[] | undefined;
  snapshot: Snapshot | undefined;
  /** The changes of each of its amendments so far. */
  amendments: Change[][];
  /** The changes of every entry after it, those amendments and undos included. */
  since: Change[][];
  /** The changes of the other commands since, if they still stand. */
  later: Change[];
}

export interface Amendment {
  /** The amended command's outcome in the original's situation. */
  outcome: Outcome;
  /** What to change in the present battle. */
  changes: Change[];
}

type Replay = (battle: Battle, command: Command) => Outcome | Refusal;

function applyWherePossible(battle: Battle, changes: readonly Change[]): Battle {
  return applyChanges(
    battle,
    changes.filter((change) => hasPlace(battle, change)),
  );
}

function contextOf(now: Battle, { changes, since, snapshot = [] }: Original): Battle {
  const rewound = [changes, ...since].map(reversed).reduceRight(applyWherePossible, now);
  const kept = snapshot.flatMap(({ path, values }) =>
    Object.entries(values).map(([field, after]) => ({ path: [...path, field], after })),
  );
  return applyWherePossible(rewound, kept);
}

/** Leaves out text, since a ship or a weapon may have been renamed. */
function figures(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (_key, part: unknown) => (typeof part === "string" ? "" : part)));
}

function repeats({ changes, events }: Original, outcome: Outcome | Refusal): boolean {
  if (isRefusal(outcome) || outcome.changes.length !== changes.length) return false;
  const then = [changes.map(({ after }) => after), events ?? outcome.events];
  const again = [changes.map(({ path }) => valueAt(outcome.battle, path)), outcome.events];
  return same(figures(then), figures(again));
}

/** The situation with the values that earlier amendments started from, and all that the action has changed in it. */
function standingEffect(situation: Battle, { changes, amendments }: Original): [Battle, Change[]] {
  let [before, after] = [situation, applyWherePossible(situation, changes)];
  for (const amendment of amendments) {
    const moved = amendment.filter((change) => !isUnchanged(after, change));
    before = applyWherePossible(before, reversed(moved));
    after = applyWherePossible(after, amendment);
  }
  return [before, changesBetween(before, after)];
}

/**
 * The original is played first, to prove that its situation is known. Only what the amendment makes
 * different is then changed. If that is a value which the original left alone, such as the hull after a
 * miss, the amendment starts from its present value.
 */
export function amend(
  now: Battle,
  original: Original,
  amended: Command,
  replay: Replay,
): Amendment | Refusal {
  const first = contextOf(now, original);
  if (!repeats(original, replay(first, original.command))) return refusal("cannotReplay");
  const [start, effect] = standingEffect(first, original);

  const attempt = (situation: Battle, command: Command): Amendment | Refusal => {
    const outcome = replay(situation, command);
    if (isRefusal(outcome)) return outcome;
    const changes = changesBetween(applyWherePossible(situation, effect), outcome.battle);
    const stale = changes.filter((change) => !isUnchanged(now, change));
    if (stale.length === 0) return { outcome, changes };
    const blocked = stale.find(
      (change) =>
        change.path[0] === "order" || !hasPlace(now, change) || effect.some((made) => overlap(change, made)),
    );
    if (blocked) return changedRefusal(now, blocked, original.later);
    const present = stale.map(({ path }) => ({ path, after: valueAt(now, path) }));
    return attempt(applyChanges(situation, present), asRolled(command, outcome.dice));
  };
  return attempt(start, amended);
}
