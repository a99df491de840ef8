// Keeps a double click from opening two copies of a dialog.

/** Gives a function that runs a job, unless the last job with the same key is still running. It then gives undefined. */
export function oneAtATime(): <Result>(
  key: string,
  job: () => Promise<Result>,
) => Promise<Result | undefined> {
  const running = new Set<string>();
  return async (key, job) => {
    if (running.has(key)) return undefined;
    running.add(key);
    return job().finally(() => running.delete(key));
  };
}
