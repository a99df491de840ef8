/** What this tab has in flight. The harness polls it to learn when the world has settled. */
export const activity = { pending: 0, started: 0 };

export function track(promise) {
  activity.pending++;
  activity.started++;
  return promise.finally(() => activity.pending--);
}

/** A timer as short as this is work put off, not a timeout, so the world is not settled until it has run. */
const BRIEF_MILLISECONDS = 500;

const { setTimeout: start, clearTimeout: cancel } = globalThis;
const brief = new Map();

function release(id) {
  brief.get(id)?.();
  brief.delete(id);
}

globalThis.setTimeout = (callback, delay = 0, ...args) => {
  const id = start(() => {
    release(id);
    callback(...args);
  }, delay);
  if (delay <= BRIEF_MILLISECONDS) track(new Promise((resolve) => brief.set(id, resolve)));
  return id;
};

globalThis.clearTimeout = (id) => {
  release(id);
  cancel(id);
};

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
