// Plays an earlier command again where it was first played, and works out what that changes now.
import { pickBy } from "es-toolkit";
import type { Command } from "../command.ts";
import { vesselsOf } from "../context.ts";
import { countingDice, type Dice } from "../dice/dice.ts";
import { editedScript, scriptedDice, scriptOf } from "../dice/faces.ts";
import { agrees, isRecord, valueAt } from "../plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../refusal.ts";
import type { Outcome } from "../resolve.ts";
import type { BattleContext } from "../ruleset.ts";
import type { Battle } from "../state/battle.ts";
import type { Vessel } from "../state/vessel.ts";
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
  return pickBy(
    record as Record<string, unknown>,
    (value, field) => isFlat(value) && !omitted.includes(field),
  );
}

/** The posts that work the command's weapons and the helm, and the state of the named people there. */
function crewSnapshot(
  { people }: Battle,
  path: string[],
  vessel: Vessel,
  weapon: string | undefined,
): Snapshot {
  const ids = weapon === undefined ? ["helm", ...Object.keys(vessel.weapons)] : [weapon];
  const posts = Object.entries(vessel.posts).filter(([id]) => ids.includes(id));
  const crew = posts.flatMap(([, { named }]) => named.flatMap((id) => people[id] ?? []));
  return [
    { path: [...path, "posts"], values: Object.fromEntries(posts) },
    ...crew.map(({ id, hitPoints, fallen }) => ({ path: ["people", id], values: { hitPoints, fallen } })),
  ];
}

/** Keeps the small fields of the battle, of the command's ship and target, and of the crew who act. */
export function snapshotFor(context: BattleContext, command: Command): Snapshot {
  const { ship = "", target = "", weapon } = command as { ship?: string; target?: string; weapon?: string };
  const { epoch, options, order } = context.battle;
  const vessels = [ship, target].flatMap((id) => {
    const [path, vessel] = [[context.rules.vessel.key, id], vesselsOf(context)[id]];
    if (!vessel) return [];
    const crew = id === ship ? crewSnapshot(context.battle, path, vessel, weapon) : [];
    return [{ path, values: flatFields(vessel, ["id", "name", "img", "description", "posts"]) }, ...crew];
  });
  return [{ path: [], values: { epoch, options, order } }, ...vessels];
}

/** What the history holds of the command that is to be amended. */
export interface Original {
  command: Command;
  /** The command as it was last amended, or else the same. */
  latest: Command;
  changes: Change[];
  /** Format 1 kept no events in its history. */
  events: readonly object[] | undefined;
  snapshot: Snapshot;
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

export type Replay = (battle: Battle, command: Command, dice: Dice) => Outcome | Refusal;

function applyWherePossible(battle: Battle, changes: readonly Change[]): Battle {
  return applyChanges(
    battle,
    changes.filter((change) => hasPlace(battle, change)),
  );
}

function contextOf(now: Battle, { changes, since, snapshot }: Original): Battle {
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

/** Whether a replay gives what the original did. Its events may say more than those of an earlier release. */
function repeats({ changes, events }: Original, outcome: Outcome | Refusal): boolean {
  if (isRefusal(outcome) || outcome.changes.length !== changes.length) return false;
  const recorded = [changes.map(({ after }) => after), events ?? outcome.events];
  const replayed = [changes.map(({ path }) => valueAt(outcome.battle, path)), outcome.events];
  return agrees(figures(recorded), figures(replayed));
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
  fresh: Dice,
): Amendment | Refusal {
  const first = contextOf(now, original);
  if (!repeats(original, replay(first, original.command, countingDice()))) return refusal("cannotReplay");
  const [start, effect] = standingEffect(first, original);

  const latest = replay(start, original.latest, countingDice());
  const script = editedScript(isRefusal(latest) ? [] : scriptOf(latest.dice), amended);
  const attempt = (situation: Battle, faces: typeof script): Amendment | Refusal => {
    const outcome = replay(situation, { ...amended, dice: {} }, scriptedDice(faces, fresh));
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
    return attempt(applyChanges(situation, present), scriptOf(outcome.dice));
  };
  return attempt(start, script);
}
