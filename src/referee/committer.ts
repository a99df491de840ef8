// A host has no transactions. So an entry is sent to the history ahead of its writes, and marked settled after
// them. Whatever is missing of an unsettled entry is written again, or else all of it is taken back.
import { delay } from "es-toolkit";
import { applyChanges, reversed } from "../engine/history/changes.ts";
import { unfinished } from "../engine/history/undo.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import { reversedDocuments } from "./documents.ts";
import { History, type HistoryEntry } from "./history.ts";
import type { Attempt, RefereePorts } from "./ports.ts";
import { allWritten, nextTask, SILENCE_MS } from "./waiting.ts";

const MOST_FAILURES = 2;
const MOST_SILENCES = 3;
/** The time that a large command is allowed for each change, on top of the wait for any write. */
const MS_PER_CHANGE = 20;
const MS_PER_DOCUMENT = 200;

type Result = "written" | "silent" | Error;

export class Committer {
  readonly #ports: RefereePorts;
  /** The entry that is being written, which the history may not have yet. */
  #open: HistoryEntry | undefined;
  #lastSettled = "";
  /** Set once a write has gone unanswered, since the store's copy of the world may then lack it. */
  #mayBeStale = false;

  constructor(ports: RefereePorts) {
    this.#ports = ports;
  }

  /** Leaves an entry whole or absent. After a silence it stays open, since its writes may have been made. */
  async commit(entry: HistoryEntry): Promise<Refusal | null> {
    this.#open = entry;
    const result = await this.#write(entry);
    if (result === "written") {
      [this.#open, this.#lastSettled, this.#mayBeStale] = [undefined, entry.id, false];
      this.#ports.store.markSettled(entry.id);
      return null;
    }
    // The server rejects the second try at a creation or a deletion whose answer was lost. Taking the entry back
    // from a copy that lacks that write would leave the write standing.
    if (result !== "silent" && this.#mayBeStale) await this.#ports.store.reload?.();
    if (result === "silent" || entry.failure !== undefined) return refusal("unconfirmed");
    await this.commit({ ...entry, failure: result.message });
    return refusal("unwritten", { reason: result.message });
  }

  /** Finishes the newest entry if it was cut short. That is tried only once, so that a fault cannot block the game. */
  async settle(): Promise<void> {
    const { store } = this.#ports;
    const newest = store.entries().at(-1);
    const entry =
      this.#open ?? ([store.settled(), this.#lastSettled].includes(newest?.id ?? "") ? undefined : newest);
    if (!entry) return;
    await this.commit(entry);
    [this.#open, this.#lastSettled] = [undefined, entry.id];
  }

  /** Forgets the open entry, which another referee will have dealt with. */
  forget(): void {
    this.#open = undefined;
  }

  /** Tries again after a failure or a silence, for as long as this is the referee. */
  async #write(entry: HistoryEntry): Promise<Result> {
    const { session } = this.#ports;
    const worldTime = session.worldTime();
    let [failures, silences] = [0, 0];
    for (;;) {
      const result = await this.#attempt(entry, silences > 0 ? worldTime : undefined);
      if (result === "written") return result;
      this.#mayBeStale ||= result === "silent";
      if (result === "silent" ? ++silences === MOST_SILENCES : ++failures === MOST_FAILURES) return result;
      // Requests made while the line is down would all be sent when it is back.
      while (!session.isConnected()) await delay(1000);
      if (!session.isReferee()) return "silent";
    }
  }

  async #attempt(entry: HistoryEntry, startTime: number | undefined): Promise<Result> {
    const controller = new AbortController();
    const written = this.#writeMissing(entry, { signal: controller.signal, startTime }).then(
      () => "written" as const,
      (error: unknown) => (error instanceof Error ? error : new Error(String(error))),
    );
    const extra = MS_PER_CHANGE * entry.changes.length + MS_PER_DOCUMENT * (entry.documents?.length ?? 0);
    const silence = delay(SILENCE_MS + extra).then(() => "silent" as const);
    return Promise.race([written, silence]).finally(() => controller.abort());
  }

  /**
   * Sends together all that the world lacks of an entry, so that a command costs one round trip. Whole documents are
   * created before the rest, which may refer to them, and deleted after it, so that a write which stops loses nothing.
   */
  async #writeMissing(entry: HistoryEntry, attempt: Attempt): Promise<void> {
    const { store, cards } = this.#ports;
    const isStored = store.entries().some(({ id, failure }) => id === entry.id && failure === entry.failure);
    const history = new History([...store.entries().filter(({ id }) => id !== entry.id), entry]);
    const stored = isStored ? undefined : store.storeEntry(entry);
    // Lets the history's request leave first, unless it is already answered. Its failure is kept for `allWritten`.
    await Promise.race([stored?.catch(() => undefined), nextTask()]);
    const { documents: own = [], failure } = entry;
    const whole = failure === undefined ? own : reversedDocuments(own);
    if (whole.length > 0) {
      await stored;
      await store.documents?.createAndUpdate(whole, attempt.signal);
    }

    const { posted, landed } =
      failure === undefined ? cards.post(entry) : { posted: cards.remove(entry), landed: Promise.resolve() };
    const battle = landed.then(() =>
      attempt.signal.aborted ? undefined : this.#writeBattle(entry, attempt),
    );
    const concerned = [entry, ...history.entries.filter(({ id }) => entry.undoes.includes(id))];
    const ids = new Set([...entry.undoes, ...concerned.flatMap(({ amends }) => amends ?? [])]);
    await allWritten([
      stored,
      posted,
      battle,
      cards.mark([...ids].map((id) => ({ id, undone: !history.isCurrent(id) }))),
    ]);
    await store.documents?.delete(whole, attempt.signal);
  }

  async #writeBattle({ scope, changes, failure }: HistoryEntry, attempt: Attempt): Promise<void> {
    const { store } = this.#ports;
    const { battle } = store.read(scope, scope.actors);
    const missing = unfinished(battle, { changes: failure === undefined ? changes : reversed(changes) });
    await store.write(scope, applyChanges(battle, missing), missing, attempt);
  }
}
