import { delay } from "es-toolkit";

/** A write that the server has not answered after this long is taken to be lost. */
export const SILENCE_MS = 5000;

/** Resolves after the promise callbacks that are now due. A timer would wait a second in a background tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Waits for every write, and then throws the first failure, so that none is still under way at a retry. */
export async function allWritten(writes: readonly unknown[]): Promise<void> {
  const failed = (await Promise.allSettled(writes)).find((write) => write.status === "rejected");
  if (failed) throw failed.reason;
}

/** Runs jobs one at a time, in the order given. */
export class Queue {
  readonly #timeout: number | undefined;
  #last: Promise<unknown> = Promise.resolve();

  /** With a `timeout` in milliseconds, the caller and the next job stop waiting for a job that takes longer. */
  constructor(timeout?: number) {
    this.#timeout = timeout;
  }

  /** Ends when all that has been added is over, however it went. */
  get idle(): Promise<unknown> {
    return this.#last;
  }

  add<Result>(job: () => Result | Promise<Result>): Promise<Result | undefined> {
    const timeout = this.#timeout;
    const done = this.#last.then(() =>
      timeout ? Promise.race([job(), delay(timeout).then(() => undefined)]) : job(),
    );
    this.#last = done.catch(() => undefined);
    return done;
  }
}
