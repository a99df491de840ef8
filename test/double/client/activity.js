// What this tab has under way, so that the harness can wait until the world has settled.
const pending = new Set();
let waiting = [];

/** Runs a callback in a task of its own, after all that is already queued. */
const nextTask = (callback) => globalThis.scheduler.postTask(callback, { priority: "background" });

function answerIfIdle() {
  if (pending.size > 0) return;
  for (const resolve of waiting) resolve();
  waiting = [];
}

function begin() {
  const token = {};
  pending.add(token);
  return () => {
    if (pending.delete(token) && pending.size === 0 && waiting.length > 0) nextTask(answerIfIdle);
  };
}

export const track = (promise) => promise.finally(begin());

/** Resolves once nothing is under way. */
export function idle() {
  nextTask(answerIfIdle);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Stops waiting for all that is under way, since some of it depends on an answer that was lost. */
export function abandon() {
  pending.clear();
  nextTask(answerIfIdle);
}

/** A timer as short as this is work put off, not a timeout, so the world is not settled until it has run. */
const BRIEF_MILLISECONDS = 500;

/** The longer timers that are waiting: how long each was set for, and a function that runs it early. */
const timeouts = new Map();

/** Runs at once every waiting timer that was set for no longer than this. */
export function hurry(milliseconds) {
  for (const [id, { delay, runNow }] of [...timeouts])
    if (delay <= milliseconds && timeouts.has(id)) runNow();
}

function trackCallbacks(startName, cancelName) {
  const { [startName]: start, [cancelName]: cancel } = globalThis;
  const ends = new Map();
  const release = (id) => {
    ends.get(id)?.();
    ends.delete(id);
    if (startName === "setTimeout") timeouts.delete(id);
  };
  globalThis[startName] = (callback, delay = 0, ...args) => {
    const run = (...given) => {
      release(id);
      callback(...given);
    };
    const id = start(run, delay, ...args);
    if (delay <= BRIEF_MILLISECONDS) ends.set(id, begin());
    else timeouts.set(id, { delay, runNow: () => (cancel(id), run(...args)) });
    return id;
  };
  globalThis[cancelName] = (id) => {
    release(id);
    cancel(id);
  };
}

function trackPromises(owner, name) {
  const original = owner[name];
  owner[name] = function (...args) {
    return track(original.apply(this, args));
  };
}

trackCallbacks("setTimeout", "clearTimeout");
trackCallbacks("requestAnimationFrame", "cancelAnimationFrame");
trackPromises(globalThis, "fetch");
for (const name of ["arrayBuffer", "json", "text"]) trackPromises(Response.prototype, name);
for (const name of ["arrayBuffer", "text"]) trackPromises(Blob.prototype, name);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
