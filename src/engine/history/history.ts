import type { Change } from "./changes.ts";

/** The oldest entries are dropped beyond either limit. */
export const HISTORY_LIMITS = { entries: 100, characters: 1_000_000 } as const;

/** What one command changed. */
export interface Entry {
  id: string;
  changes: Change[];
  /** The entry that it corrects. Both then stand, since its changes are only the difference. */
  amends?: string | undefined;
}

const sizes = new WeakMap<object, number>();

function sizeOf(entry: object): number {
  const size = sizes.get(entry) ?? JSON.stringify(entry).length;
  sizes.set(entry, size);
  return size;
}

export function trimmed<Kept extends Entry>(entries: readonly Kept[]): Kept[] {
  let room: number = HISTORY_LIMITS.characters;
  const latest = entries.slice(-HISTORY_LIMITS.entries);
  const lastDropped = latest.findLastIndex((entry) => (room -= sizeOf(entry)) < 0);
  // The newest stays whatever its size, since its writes may have to be finished.
  return latest.slice(Math.min(lastDropped + 1, latest.length - 1));
}

/** The entries since the turn or the round last changed, that change included. Empty if it is forgotten. */
export function sinceAdvance<Kept extends Entry>(entries: readonly Kept[], wholeRound: boolean): Kept[] {
  const advances = ({ path: [part, field] }: Change): boolean =>
    part === "order" && (!wholeRound || field === "round");
  const index = entries.findLastIndex(({ changes, amends }) => !amends && changes.some(advances));
  return index < 0 ? [] : entries.slice(index);
}
