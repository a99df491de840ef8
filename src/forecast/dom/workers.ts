import { type Player, threadsFor } from "../forecast.ts";
import type { Tally } from "../tally.ts";
import workerUrl from "./worker.ts?worker&url";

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

/** Workers that play batches, one on each core. A failure rejects with its reason, which is blank if a script did not load. */
export class Workers {
  readonly #workers: Worker[] = [];

  /** Starts as many as are worth it for this many runs. */
  players(runs: number): Player[] {
    return Array.from({ length: threadsFor(runs, navigator.hardwareConcurrency) }, () => {
      const worker = startWorker();
      this.#workers.push(worker);
      return (batch) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<Tally>) => resolve(data);
          worker.onerror = ({ message = "" }) => reject(new Error(message));
          worker.postMessage(batch);
        });
    });
  }

  /** Whatever they were playing is never answered. */
  stop(): void {
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }
}
