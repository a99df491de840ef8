/** What this tab has in flight. The harness polls it to learn when the world has settled. */
export const activity = { pending: 0, started: 0 };

export function track(promise) {
  activity.pending++;
  activity.started++;
  return promise.finally(() => activity.pending--);
}

export const pause = (milliseconds) => track(new Promise((resolve) => setTimeout(resolve, milliseconds)));
