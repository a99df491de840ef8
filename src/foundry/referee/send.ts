import { refusal } from "../../battle/refusal.ts";
import type { Answer } from "../../views/orders.ts";
import { chatMode } from "../generation.ts";
import { viewedScene } from "../state/look.ts";
import { warn } from "../words.ts";
import type { Action } from "./action.ts";
import { broadcast, listen } from "./socket.ts";

export const PATIENCE_MS = 20_000;

const waiting = new Map<string, (answer: Answer | null) => void>();
const underWay = new Map<string, Promise<Answer | null>>();

listen((message) => {
  if (message.kind === "reply") waiting.get(message.id)?.(message.refusal);
});

function request(action: Action, combat: string | null, amends?: string): Promise<Answer | null> {
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const answer = (refused: Answer | null): void => {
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
      amends,
      combat,
      scene: viewedScene(),
      action,
    });
  });
}

/**
 * Asks the referee, and gives null once the documents are written, or the reason that they were not.
 * An order that is repeated before its answer comes is the same order, unless it is a step of the helm.
 */
export function send(
  action: Action,
  combat: Combat.Implementation | null = null,
  amends?: string,
): Promise<Answer | null> {
  if (!game.users.activeGM) return Promise.resolve(refusal("noReferee"));
  if (!Hooks.call("wildspace.preCommand", action)) return Promise.resolve(refusal("vetoed"));
  const key = JSON.stringify([action, combat?.id]);
  const repeated = action.type === "steer" ? undefined : underWay.get(key);
  const answer = repeated ?? request(action, combat?.id ?? null, amends).finally(() => underWay.delete(key));
  underWay.set(key, answer);
  return answer;
}

/** Sends, and shows the user any refusal. */
export async function order(action: Action, combat?: Combat.Implementation): Promise<void> {
  warn(await send(action, combat));
}
