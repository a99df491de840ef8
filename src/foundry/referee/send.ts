import { type Refusal, refusal } from "../../battle/refusal.ts";
import { chatMode } from "../generation.ts";
import { viewedScene } from "../state/look.ts";
import { warn } from "../words.ts";
import type { Action } from "./messages.ts";
import { broadcast, listen } from "./socket.ts";

export const PATIENCE_MS = 20_000;

const waiting = new Map<string, (answer: Refusal | null) => void>();

listen((message) => {
  if (message.kind === "reply") waiting.get(message.id)?.(message.refusal);
});

/** Asks the referee, and gives null once the documents are written, or the reason that they were not. */
export function send(action: Action, combat: Combat.Implementation | null = null): Promise<Refusal | null> {
  if (!game.users.activeGM) return Promise.resolve(refusal("noReferee"));
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const answer = (refused: Refusal | null): void => {
      waiting.delete(id);
      clearTimeout(timer);
      resolve(refused);
    };
    const timer = setTimeout(() => answer(refusal("noAnswer")), PATIENCE_MS);
    waiting.set(id, answer);
    broadcast({
      kind: "request",
      id,
      sent: game.time.serverTime,
      mode: chatMode(),
      combat: combat?.id ?? null,
      scene: viewedScene(),
      action,
    });
  });
}

/** Sends, and shows the user any refusal. */
export async function order(action: Action, combat?: Combat.Implementation): Promise<void> {
  warn(await send(action, combat));
}
