// Where the journal is stored: each entry in a world setting of its own, so that a command sends only itself.
// The settings are used in a ring. Format 1 kept all entries in one setting, which is read as the oldest.
import { HISTORY_LIMITS, trimmed } from "../../engine/history/history.ts";
import type { HistoryEntry } from "../referee/entry.ts";
import { pause, SILENCE_MS } from "../referee/waiting.ts";
import { HISTORY_SLOTS, type HistorySlot, onSettingChange, setting, store } from "../settings.ts";

interface Contents {
  /** Oldest first. */
  ring: { slot: number; number: number; entry: HistoryEntry }[];
  legacy: HistoryEntry[];
  entries: HistoryEntry[];
}

const slots = new Map<number, HistorySlot>();
let cached: Contents | undefined;

function contents(): Contents {
  if (cached) return cached;
  const ring = HISTORY_SLOTS.flatMap((slot) => {
    if (!slots.has(slot)) slots.set(slot, setting(`history-${slot}`));
    const { number = 0, entry } = slots.get(slot) ?? {};
    return entry ? { slot, number, entry } : [];
  }).sort((a, b) => a.number - b.number);
  const legacy = setting("journal").entries;
  const entries = [...legacy, ...ring.map(({ entry }) => entry)].slice(-HISTORY_LIMITS.entries);
  return (cached = { ring, legacy, entries });
}

/** Keeps this tab's copy up to date, and tells the listener of each entry that arrives. */
export function watchHistory(listener: (entry: HistoryEntry) => void): void {
  onSettingChange("journal", () => (cached = undefined));
  for (const slot of HISTORY_SLOTS) {
    onSettingChange(`history-${slot}`, () => {
      const held = setting(`history-${slot}`);
      slots.set(slot, held);
      cached = undefined;
      if (held.entry) listener(held.entry);
    });
  }
}

/** Oldest first, as stored. */
export function storedEntries(): readonly HistoryEntry[] {
  return contents().entries;
}

/** Adds an entry, or replaces the one with its id, and drops those that no longer fit. */
export async function storeEntry(entry: HistoryEntry): Promise<void> {
  const { ring, legacy, entries } = contents();
  const number = ring.find((held) => held.entry.id === entry.id)?.number ?? (ring.at(-1)?.number ?? -1) + 1;
  const own = number % HISTORY_LIMITS.entries;
  const kept = new Set(trimmed([...entries.filter(({ id }) => id !== entry.id), entry]));
  const dropped = ring.filter((held) => held.slot !== own && !kept.has(held.entry));
  await Promise.all([
    store(`history-${own}`, { number, entry: structuredClone(entry) }),
    ...dropped.map(({ slot }) => store(`history-${slot}`, {})),
    legacy.length > 0 && !legacy.some((old) => kept.has(old)) && store("journal", { entries: [] }),
  ]);
}

let marking: Promise<unknown> = Promise.resolve();

/** Notes that all of an entry's writes have been made. The notes are sent one at a time, and no command waits for one. */
export function markSettled(id: string): Promise<unknown> {
  const write = (): Promise<unknown> => Promise.race([store("settled", id), pause(SILENCE_MS)]);
  // Without the note, the next referee only checks the entry's writes again.
  return (marking = marking.then(write).catch(console.warn));
}

/** Stores these entries in place of all that there are. */
export async function replaceEntries(entries: readonly HistoryEntry[]): Promise<void> {
  const kept = trimmed(entries);
  const emptied = contents().ring.filter(({ slot }) => slot >= kept.length);
  await Promise.all([
    ...kept.map((entry, number) => store(`history-${number}`, { number, entry })),
    ...emptied.map(({ slot }) => store(`history-${slot}`, {})),
    contents().legacy.length > 0 && store("journal", { entries: [] }),
    markSettled(kept.at(-1)?.id ?? ""),
  ]);
}
