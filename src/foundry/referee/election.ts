// Which browser tab is the referee, and its queue.
import { delay } from "es-toolkit";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import { Queue, SILENCE_MS } from "../../referee/waiting.ts";
import { setting, store } from "../settings.ts";
import { broadcast, listen } from "./socket.ts";

const PING_MS = 1000;
/** Another tab of the active GM takes over when this many pings in a row go unanswered. */
const MOST_MISSED = 3;
/** How many pings a tab waits after the server has refused its claim. */
const RETRY_AFTER = 30;

const clientId = foundry.utils.randomID();
const queue = new Queue();
let missed = 0;

export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === clientId;
}

/** One job at a time, each reading the documents as the last one left them. */
export function enqueue<Result>(job: () => Result | Promise<Result>): Promise<Result | Refusal | undefined> {
  return queue.add(job).catch((error: unknown) => {
    console.error(error);
    return refusal("failed", { reason: error instanceof Error ? error.message : "" });
  });
}

/** The newest tab of the active GM becomes the referee. */
export async function becomeReferee(): Promise<void> {
  if (!game.user.isActiveGM || isReferee()) return;
  await enqueue(async () => {
    missed = 0;
    try {
      await Promise.race([store("referee", clientId), delay(SILENCE_MS)]);
    } catch {
      // Foundry has shown the server's reason.
      missed = -RETRY_AFTER;
    }
  });
}

/** Foundry reports a user who leaves, but not one of their tabs. So a GM's other tabs keep asking for the referee. */
export function watchReferee(): void {
  listen(({ kind }) => {
    if (kind === "ping" && isReferee()) broadcast({ kind: "pong" });
    if (kind === "pong") missed = 0;
  });
  setInterval(() => {
    if (!game.user.isActiveGM || isReferee() || !game.socket.connected) missed = 0;
    else if (missed++ < MOST_MISSED) broadcast({ kind: "ping" });
    else void becomeReferee();
  }, PING_MS);
  Hooks.on("userConnected", ({ isGM }) => void (isGM && becomeReferee()));
  void becomeReferee();
}
