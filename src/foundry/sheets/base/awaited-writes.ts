// A command reaches a tab as a run of writes. Drawing waits for the last of them, so that it is done once.
import type { HistoryEntry } from "../../../referee/history.ts";
import { entryWritten } from "../../store/history.ts";

/** Drawing waits for a lull this long, but no longer than the second figure in all. */
const LULL_MS = 30;
const LONGEST_RUN_MS = 250;
/** After this long, the Combat's update is taken to have failed. */
const LONGEST_WAIT_MS = 1500;
/** Each Actor is a write of its own. Waiting until an entry is settled costs a round trip, which is not worth it for fewer. */
const MANY_ACTORS = 10;

let lull: Promise<void> = Promise.resolve();
let [fleet, written] = [lull, lull];
let timer: ReturnType<typeof setTimeout> | undefined;
let beginLull = (): void => undefined;
/** Set until the present run of changes is over. */
let deadline: number | undefined;

function endRun(): void {
  deadline = undefined;
  beginLull();
}

/** Notes a change, and waits for a lull after it. It also waits for the rest of a command that writes many Actors. */
export function noteChange(): Promise<void> {
  const now = performance.now();
  if (deadline === undefined) lull = new Promise<void>((resolve) => (beginLull = resolve)).then(() => fleet);
  deadline ??= now + LONGEST_RUN_MS;
  clearTimeout(timer);
  timer = setTimeout(endRun, Math.min(LULL_MS, deadline - now));
  return lull;
}

/** Waits for the lull after the changes that have been noted so far. */
export function nextLull(): Promise<void> {
  return lull;
}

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
  if (actors.size > MANY_ACTORS) written = (fleet = entryWritten(id)).then(nextLull);
  else if (changes.some(({ path }) => path[0] === "order")) written = combatWritten().then(nextLull);
}

/** Windows wait for this. The canvas waits only for a lull. */
export function commandLanded(): Promise<void> {
  return written;
}
