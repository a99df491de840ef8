// Some commands reach a tab as a run of writes. Windows wait for the last of them, so that they are drawn once.
import { delay } from "es-toolkit";
import type { HistoryEntry } from "../../../referee/history.ts";
import { entryWritten } from "../../store/history.ts";

/** After this long, the Combat's update is taken to have failed. */
const LONGEST_WAIT_MS = 1500;
/** Outlasts the wait in `refresh.ts`, so that its request joins those that are waiting. */
const GATHER_MS = 50;
/** Each Actor is a write of its own. Waiting until an entry is settled costs a round trip, which is not worth it for fewer. */
const MANY_ACTORS = 10;

let written: Promise<void> = Promise.resolve();
let fleet = written;

/** A change of turn is written in two steps, the Combat last. */
function combatWritten(): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      Hooks.off("updateCombat", hook);
      resolve();
    };
    const hook = Hooks.on("updateCombat", finish);
    setTimeout(finish, LONGEST_WAIT_MS);
  });
}

/** Called with each history entry as it arrives. */
export function expectWrites({ id, changes }: HistoryEntry): void {
  const actors = new Set(changes.flatMap(({ path: [, owner, field] }) => (field === "slot" ? [] : owner)));
  if (actors.size > MANY_ACTORS) written = (fleet = entryWritten(id)).then(() => delay(GATHER_MS));
  else if (changes.some(({ path }) => path[0] === "order"))
    written = combatWritten().then(() => delay(GATHER_MS));
}

/** The canvas waits only for a command that writes many Actors. */
export function fleetWritten(): Promise<void> {
  return fleet;
}

export function commandLanded(): Promise<void> {
  return written;
}
