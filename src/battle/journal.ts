import { applyChanges, type Change, changesFrom, stands, undoing } from "./changes.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Battle } from "./state/battle.ts";

/** The oldest entries are dropped beyond either limit. */
export const JOURNAL_LIMITS = { entries: 100, characters: 200_000 } as const;

/** What one command changed, with whatever else its keeper needs to know of it. */
export type Entry<Deed = unknown> = Deed & { id: string; changes: Change[]; undone: boolean };

export function trimmed<Kept extends Entry>(entries: readonly Kept[]): Kept[] {
  let room: number = JOURNAL_LIMITS.characters;
  const latest = entries.slice(-JOURNAL_LIMITS.entries);
  const lastDropped = latest.findLastIndex((entry) => (room -= JSON.stringify(entry).length) < 0);
  // The newest stays whatever its size, since its writes may have to be finished.
  return latest.slice(Math.min(lastDropped + 1, latest.length - 1));
}

function isWithin(path: readonly string[], outer: readonly string[]): boolean {
  return outer.length < path.length && outer.every((key, depth) => key === path[depth]);
}

/** The changes that take back all of these entries at once, or the reason that one of them cannot be. */
export function takingBack(battle: Battle, entries: readonly Entry[]): Change[] | Refusal {
  let earlier = battle;
  const paths: string[][] = [];
  for (const { changes } of entries.toReversed()) {
    const back = undoing(earlier, changes);
    if (isRefusal(back)) return back;
    earlier = applyChanges(earlier, back);
    paths.push(...back.map(({ path }) => path));
  }
  const outermost = paths.filter((path) => !paths.some((outer) => isWithin(path, outer)));
  return changesFrom(
    outermost.map((path) => ({ op: "replace", path })),
    battle,
    earlier,
  );
}

/** The entries since the turn or the round last changed, that change included. Empty if it is forgotten. */
export function sinceAdvance<Kept extends Entry>(entries: readonly Kept[], wholeRound: boolean): Kept[] {
  const advances = ({ path: [part, field] }: Change): boolean =>
    part === "order" && (!wholeRound || field === "round");
  const index = entries.findLastIndex(({ changes }) => changes.some(advances));
  return index < 0 ? [] : entries.slice(index);
}

/** What is still to be written of an entry that was cut short. A value that has since changed is left alone. */
export function unfinished(battle: Battle, { changes }: Entry): Change[] {
  return changes.filter((change) => stands(battle, change));
}
