import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { type Player, threadsFor } from "../forecast/forecast.ts";
import { playBatch } from "../forecast/play.ts";
import type { Tally } from "../forecast/tally.ts";
import { built } from "./built.ts";

/** A worker answers in the order asked. */
function playerOn(worker: Worker): Player {
  const waiting: { resolve(tally: Tally): void; reject(error: Error): void }[] = [];
  worker.on("message", (tally: Tally) => waiting.shift()?.resolve(tally));
  worker.on("error", (error) => waiting.splice(0).forEach(({ reject }) => reject(error)));
  return (batch) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage(batch);
    });
}

/** Runs a job with a player on each core: this thread, and a worker for each of the others. */
export async function onEveryCore<Result>(
  runs: number,
  job: (players: Player[]) => Promise<Result>,
): Promise<Result> {
  // Each thread compiles the rules for itself, and in a run this short less inlining saves a fifth of the time.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  const workers = Array.from(
    { length: threadsFor(runs, availableParallelism()) - 1 },
    () => new Worker(built("build/worker.js")),
  );
  const here: Player = async (batch) => {
    await setImmediate();
    return playBatch(batch);
  };
  try {
    // Each worker holds a second batch, so that it does not wait while this thread plays.
    return await job([here, ...workers.map(playerOn).flatMap((player) => [player, player])]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
