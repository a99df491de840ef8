// Foundry has no transactions. So an entry is sent to the journal ahead of its writes, and marked settled after
// them. Whatever is missing of an unsettled entry is written again, or else all of it is taken back.
import { applyChanges, reversed } from "../../engine/history/changes.ts";
import { unfinished } from "../../engine/history/undo.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { diceThrown, markCards, postCard, removeCard } from "../chat/cards.ts";
import { setting } from "../settings.ts";
import { documentsOf } from "../store/battle-documents.ts";
import { markSettled, storedEntries, storeEntry } from "../store/history.ts";
import { readStored } from "../store/read.ts";
import { allWritten, type Attempt, writeChanges } from "../store/write.ts";
import { isReferee } from "./election.ts";
import type { HistoryEntry } from "./entry.ts";
import { marked } from "./history.ts";
import { nextTask, pause, SILENCE_MS } from "./waiting.ts";

const MOST_FAILURES = 2;
const MOST_SILENCES = 3;
/** The time that a large command is allowed for each change, on top of the wait for any write. */
const MS_PER_CHANGE = 20;

/** The entry that this tab is writing, which the journal may not have yet. */
let open: HistoryEntry | undefined;
let lastSettled = "";

async function writeDocuments(entry: HistoryEntry, attempt: Attempt): Promise<void> {
  const documents = documentsOf(entry.venue);
  const battle = readStored(documents);
  const wanted = entry.failure === undefined ? entry.changes : reversed(entry.changes);
  const changes = unfinished(battle, { changes: wanted });
  await writeChanges(documents, applyChanges(battle, changes), changes, attempt);
}

/** Sends together all that the world lacks of an entry, so that a command costs one round trip. */
async function writeMissing(entry: HistoryEntry, attempt: Attempt): Promise<void> {
  const others = storedEntries().filter(({ id }) => id !== entry.id);
  const isStored = storedEntries().some(({ id, failure }) => id === entry.id && failure === entry.failure);
  const journal = isStored ? Promise.resolve() : storeEntry(entry);
  // Lets the journal's request leave first.
  const sent = nextTask();
  const card = sent.then(() => (entry.failure === undefined ? postCard(entry) : removeCard(entry)));
  const documents = sent
    .then(() => diceThrown(card))
    .then(() => (attempt.signal.aborted ? undefined : writeDocuments(entry, attempt)));
  await allWritten([journal, card, documents, sent.then(() => markCards(entry, marked([...others, entry])))]);
}

type Result = "written" | "silent" | Error;

function attemptWrites(entry: HistoryEntry, startTime: number | undefined): Promise<Result> {
  const signal = AbortSignal.timeout(SILENCE_MS + MS_PER_CHANGE * entry.changes.length);
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve("silent"));
    writeMissing(entry, { signal, startTime }).then(
      () => resolve("written"),
      (error: unknown) => resolve(error instanceof Error ? error : new Error(String(error))),
    );
  });
}

/** Tries again after a failure or a silence, for as long as this tab is the referee. */
async function write(entry: HistoryEntry): Promise<Result> {
  const { worldTime } = game.time;
  let [failures, silences] = [0, 0];
  for (;;) {
    const result = await attemptWrites(entry, silences > 0 ? worldTime : undefined);
    if (result === "written") return result;
    if (result === "silent" ? ++silences === MOST_SILENCES : ++failures === MOST_FAILURES) return result;
    // Requests made while the line is down would all be sent when it is back.
    while (!game.socket.connected) await pause(1000);
    if (!isReferee()) return "silent";
  }
}

export function unwritten(reason: string): Refusal {
  return refusal("unwritten", { reason });
}

/** Leaves an entry whole or absent. After a silence it stays open, since its writes may have been made. */
export async function commit(entry: HistoryEntry): Promise<Refusal | null> {
  open = entry;
  const result = await write(entry);
  if (result === "written") {
    [open, lastSettled] = [undefined, entry.id];
    void markSettled(entry.id);
  } else if (result !== "silent" && entry.failure === undefined) {
    console.warn(result);
    await commit({ ...entry, failure: result.message });
    return unwritten(result.message);
  }
  return result === "written" ? null : refusal("unconfirmed");
}

/** Forgets this tab's open entry, which another referee will have dealt with. */
export function forgetOpenEntry(): void {
  open = undefined;
}

/** Finishes the newest entry if it was cut short. That is tried only once, so that a fault cannot block the game. */
export async function settle(): Promise<void> {
  const newest = storedEntries().at(-1);
  const entry = open ?? ([setting("settled"), lastSettled].includes(newest?.id ?? "") ? undefined : newest);
  if (!entry) return;
  await commit(entry);
  [open, lastSettled] = [undefined, entry.id];
}
