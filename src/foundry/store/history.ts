// Each history entry has a world setting of its own, in a ring, so that a command sends only itself.
import { debounce } from "es-toolkit";
import { HISTORY_LIMITS, trimmed } from "../../engine/history/history.ts";
import { FORMAT, migrate } from "../../engine/migrate.ts";
import { MIGRATIONS } from "../../formats/migrations.ts";
import type { StoredPart } from "../../formats/world.ts";
import { History, type HistoryEntry } from "../../referee/history.ts";
import { Queue, SILENCE_MS } from "../../referee/waiting.ts";
import { t } from "../i18n.ts";
import { HISTORY_SLOTS, type HistorySlot, onSettingChange, setting, store } from "../settings.ts";
import { isRuled } from "./ruled.ts";

/** Oldest first. `entry` is `stored` in the present format, since a player may read it before the GM has migrated it. */
let ring:
  | { slot: number; number: number; format: number; stored: HistoryEntry; entry: HistoryEntry }[]
  | undefined;
let history: History | undefined;
const slots = new Map<number, HistorySlot>();

/** The entry whose writes are under way, as far as this tab knows. */
let unsettled:
  | { entry: HistoryEntry; finish: () => void; finishIfSilent: () => void; finished: Promise<void> }
  | undefined;

function readRing(): NonNullable<typeof ring> {
  return (ring ??= HISTORY_SLOTS.flatMap((slot) => {
    if (!slots.has(slot)) slots.set(slot, setting(`history-${slot}`));
    const { number = 0, format = FORMAT, entry: stored } = slots.get(slot) ?? {};
    return stored
      ? { slot, number, format, stored, entry: migrate(MIGRATIONS, "historyEntry", stored, format) }
      : [];
  }).sort((a, b) => a.number - b.number));
}

export function storedEntries(): readonly HistoryEntry[] {
  return readRing().map(({ entry }) => entry);
}

export function currentHistory(): History {
  return (history ??= new History(storedEntries()));
}

function noteUnsettled(entry: HistoryEntry): void {
  if (unsettled?.entry.id === entry.id) return;
  unsettled?.finish();
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  unsettled = { entry, finish, finishIfSilent: debounce(finish, SILENCE_MS), finished };
  unsettled.finishIfSilent();
}

function noteSettled(id: string): void {
  if (unsettled?.entry.id === id) unsettled.finish();
}

/** Waits for a command that is still writing to this Actor. An edit made meanwhile would start from the old figures. */
export async function commandWritten(uuid: string): Promise<void> {
  if (unsettled?.entry.scope.actors.includes(uuid)) await unsettled.finished;
}

/** Waits until an entry that has just arrived is settled, or its writes have stopped coming. */
export async function entryWritten(id: string): Promise<void> {
  if (unsettled?.entry.id === id) await unsettled.finished;
}

/** Keeps this tab's copy up to date, and tells the listener of each entry that arrives. */
export function watchHistory(listener: (entry: HistoryEntry) => void): void {
  // A fleet's writes may take longer than a silence, so each one starts the wait again.
  Hooks.on(
    "updateActor",
    (_actor, _changes, options) => void (isRuled(options) && unsettled?.finishIfSilent()),
  );
  onSettingChange("settled", () => noteSettled(setting("settled")));
  for (const slot of HISTORY_SLOTS) {
    onSettingChange(`history-${slot}`, () => {
      const held = setting(`history-${slot}`);
      slots.set(slot, held);
      ring = history = undefined;
      if (!held.entry || held.rewritten) return;
      noteUnsettled(held.entry);
      listener(held.entry);
    });
  }
}

/** Adds an entry, or replaces the one with its id, and drops those that no longer fit. */
export async function storeEntry(entry: HistoryEntry): Promise<void> {
  noteUnsettled(entry);
  const held = readRing();
  const number = held.find((one) => one.entry.id === entry.id)?.number ?? (held.at(-1)?.number ?? -1) + 1;
  const own = number % HISTORY_LIMITS.entries;
  const kept = new Set(trimmed([...storedEntries().filter(({ id }) => id !== entry.id), entry]));
  const dropped = held.filter((one) => one.slot !== own && !kept.has(one.entry));
  await Promise.all([
    store(`history-${own}`, { number, format: FORMAT, entry: structuredClone(entry) }),
    ...dropped.map(({ slot }) => store(`history-${slot}`, {})),
  ]);
}

const marks = new Queue(SILENCE_MS);

/** Notes that all of an entry's writes have been made. Without the note, the next referee only checks them again. */
export function markSettled(id: string): Promise<unknown> {
  noteSettled(id);
  return marks.add(() => store("settled", id)).catch(console.warn);
}

/** Stores these entries in place of all that there are. */
export async function replaceEntries(entries: readonly HistoryEntry[]): Promise<void> {
  const kept = trimmed(entries);
  const emptied = readRing().filter(({ slot }) => slot >= kept.length);
  await Promise.all([
    ...kept.map((entry, number) =>
      store(`history-${number}`, { number, format: FORMAT, entry, rewritten: true }),
    ),
    ...emptied.map(({ slot }) => store(`history-${slot}`, {})),
  ]);
}

/** Puts one UUID in place of another in every entry, so that Undo follows someone whose document was replaced. */
export async function renameInHistory(oldUuid: string, newUuid: string): Promise<void> {
  for (const { slot, number, format, stored } of readRing()) {
    const text = JSON.stringify({ number, format, entry: stored });
    if (text.includes(oldUuid))
      await store(`history-${slot}`, {
        ...(JSON.parse(text.replaceAll(oldUuid, newUuid)) as HistorySlot),
        rewritten: true,
      });
  }
}

/** Format 1 kept all entries in one setting. That is emptied last, so that a move which is cut short is made again. */
export function historyParts(): StoredPart[] {
  const name = t("Migration.history");
  const { entries } = setting("journal");
  const moved = async (): Promise<void> => {
    const newer = storedEntries().filter(({ id }) => !entries.some((old) => old.id === id));
    await replaceEntries([
      ...entries.map((entry) => migrate(MIGRATIONS, "historyEntry", entry, 1)),
      ...newer,
    ]);
    await store("journal", { entries: [] });
  };
  if (entries.length > 0)
    return [{ name, type: "history", format: 1, data: {}, alwaysStamped: true, save: moved }];
  return readRing().map(({ slot, number, format, stored }) => ({
    name,
    type: "historyEntry",
    format,
    data: stored,
    alwaysStamped: false,
    save: (data) =>
      store(`history-${slot}`, { number, format: FORMAT, entry: data as HistoryEntry, rewritten: true }),
  }));
}
