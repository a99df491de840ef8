import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { playBatch } from "../forecast/play.ts";
import { type Player, RemotePlayer, threadsFor } from "../forecast/players.ts";
import type { Tally } from "../forecast/tally.ts";
import { built } from "./built.ts";

function playerOn(worker: Worker): Player {
  const remote = new RemotePlayer((batch) => worker.postMessage(batch));
  worker.on("message", (tally: Tally) => remote.answer(tally));
  worker.on("error", (error: Error) => remote.fail(error));
  return remote.play;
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
