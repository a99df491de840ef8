// Taking journal entries back, and finishing one that was cut short.
import { applyChanges, type Change, changesFrom, stands, undoing } from "./changes.ts";
import type { Entry } from "./journal.ts";
import { isRefusal, type Refusal } from "./refusal.ts";
import type { Battle } from "./state/battle.ts";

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

/** What is still to be written of an entry that was cut short. A value that has since changed is left alone. */
export function unfinished(battle: Battle, { changes }: Entry): Change[] {
  return changes.filter((change) => stands(battle, change));
}
