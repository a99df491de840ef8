import { queueEdit } from "../store/edit.ts";

/** Runs a change among this user's other edits, and logs a failure. A job must not await another. */
export function queued(job: () => unknown): Promise<void> {
  return queueEdit(async () => await job()).catch(console.error);
}
