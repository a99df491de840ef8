// Which browser tab is the referee, and its queue.
import { type Refusal, refusal } from "../../battle/refusal.ts";
import { newerWorldRefusal } from "../format.ts";
import { setting, store } from "../settings.ts";
import { unsettled } from "./journal.ts";
import type { Request } from "./messages.ts";
import { PATIENCE_MS } from "./send.ts";
import { broadcast, listen } from "./socket.ts";

/** How long another tab of the active GM waits for the referee before it takes over. */
const STANDBY_MS = 3000;

const clientId = foundry.utils.randomID();
const taken = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === clientId;
}

/** One job at a time, each reading the documents as the last one left them. */
export function inTurn(job: () => Promise<Refusal | null>): Promise<Refusal | null> {
  const done = queue.then(job).catch((error: unknown) => {
    console.error(error);
    return refusal("failed", { reason: error instanceof Error ? error.message : "" });
  });
  queue = done;
  return done;
}

/** The newest tab of the active GM claims the office, and finishes whatever the last referee left. */
export async function claimOffice(): Promise<void> {
  if (!game.user.isActiveGM || isReferee()) return;
  await inTurn(async () => {
    await store("referee", clientId);
    if (unsettled() && !newerWorldRefusal()) await (await import("./settling.ts")).settle();
    return null;
  });
}

async function take(request: Request, sender: User.Implementation): Promise<void> {
  const { id } = request;
  if (taken.has(id) || game.time.serverTime - request.sent > PATIENCE_MS) return;
  broadcast({ kind: "taken", id });
  await claimOffice();
  broadcast({
    kind: "reply",
    id,
    refusal: await inTurn(async () => (await import("./ruling.ts")).rule(request, sender)),
  });
}

listen((message, sender) => {
  if (!game.user.isActiveGM) return;
  if (message.kind === "taken") taken.add(message.id);
  if (message.kind !== "request") return;
  // A tab that has been asleep hears old requests before it hears that another tab took them.
  const fresh = game.time.serverTime - message.sent < STANDBY_MS / 2;
  if (isReferee() && fresh) void take(message, sender);
  else setTimeout(() => void take(message, sender), STANDBY_MS);
});
