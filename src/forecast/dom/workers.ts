// The page's workers, one on each core. They are kept between jobs, since a worker plays several times as fast once it has compiled the rules.
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { Translate } from "../../ui/i18n.ts";
import { type Player, RemotePlayer, threadsFor } from "../players.ts";
import type { Tally } from "../tally.ts";
import workerUrl from "./worker.ts?worker&url";

/** Workers that have had nothing to play for this long are ended, to give their memory back. */
const IDLE_MILLISECONDS = 5 * 60_000;

const pool: { worker: Worker; remote: RemotePlayer }[] = [];
let jobs = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** A host may serve scripts from another origin. A worker cannot start from such a script, but may import it. */
function startWorker(): Worker {
  const script = new URL(workerUrl, location.href);
  if (script.origin === location.origin) return new Worker(script, { type: "module" });
  const importer = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  const url = URL.createObjectURL(importer);
  try {
    return new Worker(url, { type: "module" });
  } finally {
    URL.revokeObjectURL(url);
  }
}

function startMember(): (typeof pool)[number] {
  const worker = startWorker();
  const remote = new RemotePlayer((batch) => worker.postMessage(batch));
  worker.onmessage = ({ data }: MessageEvent<Tally>) => remote.answer(data);
  worker.onerror = ({ message = "" }) => {
    worker.terminate();
    remote.fail(new Error(message));
  };
  return { worker, remote };
}

function endWorkers(): void {
  for (const { worker } of pool.splice(0)) worker.terminate();
}

/** Runs a job on as many workers as are worth it for this many runs. If one fails, the next job replaces it. */
export async function onWorkers<Result>(
  t: Translate,
  runs: number,
  job: (players: Player[]) => Promise<Result>,
): Promise<Result | Refusal> {
  clearTimeout(idleTimer);
  jobs++;
  try {
    const players = Array.from({ length: threadsFor(runs, navigator.hardwareConcurrency) }, (_, index) => {
      if (!pool[index] || pool[index].remote.hasFailed) pool[index] = startMember();
      return pool[index].remote.play;
    });
    return await job(players);
  } catch (error) {
    // The message is blank if a worker's script did not load.
    return refusal("forecastFailed", { reason: (error as Error).message || t("Forecast.notLoaded") });
  } finally {
    if (--jobs === 0) idleTimer = setTimeout(endWorkers, IDLE_MILLISECONDS);
  }
}
