// Shares a battle's runs out among threads.
import { clamp } from "es-toolkit";
import type { Batch } from "./play.ts";
import type { Tally } from "./tally.ts";

/** Plays one batch, on this thread or another. */
export type Player = (batch: Batch) => Promise<Tally>;

/** As much of an `AbortSignal` as the players need. Once it is aborted, they are given no more batches. */
export interface StopSignal {
  readonly aborted: boolean;
}

/** A batch is sized to take about this long, so that figures come often and a stop is prompt, for a duel or a fleet. */
const BATCH_MILLISECONDS = 100;
const MOST_IN_BATCH = 25;

/** How many threads are worth starting. */
export function threadsFor(runs: number, cores: number): number {
  return clamp(Math.floor(runs / (2 * MOST_IN_BATCH)), 1, cores);
}

/**
 * Plays some runs in batches. `onTally` is given them in the order of their runs, whichever finishes first, so that
 * what it has at any moment depends only on how many runs that is.
 */
export async function shareOut(
  whole: Batch,
  players: readonly Player[],
  onTally: (tally: Tally) => void,
  signal?: StopSignal,
): Promise<void> {
  const end = whole.from + whole.runs;
  const finished = new Map<number, Tally>();
  let [next, given] = [whole.from, whole.from];
  const work = async (play: Player): Promise<void> => {
    let wanted = 1;
    while (next < end && !signal?.aborted) {
      const [from, began] = [next, Date.now()];
      const runs = Math.min(wanted, Math.ceil((end - from) / players.length));
      next += runs;
      finished.set(from, await play({ ...whole, from, runs }));
      wanted = clamp(Math.floor((runs * BATCH_MILLISECONDS) / (Date.now() - began || 1)), 1, MOST_IN_BATCH);
      for (let tally = finished.get(given); tally && !signal?.aborted; tally = finished.get(given)) {
        finished.delete(given);
        given += tally.runs;
        onTally(tally);
      }
    }
  };
  await Promise.all(players.map(work));
}

/** A player on another thread, which answers batches in the order that they were sent. */
export class RemotePlayer {
  readonly #send: (batch: Batch) => void;
  readonly #waiting: { resolve(tally: Tally): void; reject(error: Error): void }[] = [];
  #failure: Error | null = null;

  constructor(send: (batch: Batch) => void) {
    this.#send = send;
  }

  get hasFailed(): boolean {
    return this.#failure !== null;
  }

  readonly play: Player = (batch) =>
    new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#waiting.push({ resolve, reject });
      this.#send(batch);
    });

  answer(tally: Tally): void {
    this.#waiting.shift()?.resolve(tally);
  }

  /** Rejects the batches that are waiting, and any that are sent later. */
  fail(error: Error): void {
    this.#failure = error;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}
