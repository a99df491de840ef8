// A change of turn is written in two steps, the Combat last. Windows wait for it, so that they are drawn once.
import type { Change } from "../../../engine/history/changes.ts";

/** After this long, the Combat's update is taken to have failed. */
const LONGEST_WAIT_MS = 1500;
/** Outlasts the wait in `refresh.ts`, so that its request joins those that are waiting. */
const GATHER_MS = 50;

let written: Promise<void> = Promise.resolve();

/** Called with each history entry as it arrives. */
export function expectTurnChange(changes: readonly Change[]): void {
  if (!changes.some(({ path }) => path[0] === "order")) return;
  written = new Promise((resolve) => {
    const finish = (): void => {
      Hooks.off("updateCombat", hook);
      setTimeout(resolve, GATHER_MS);
    };
    const hook = Hooks.on("updateCombat", finish);
    setTimeout(finish, LONGEST_WAIT_MS);
  });
}

export function turnChangeWritten(): Promise<void> {
  return written;
}
