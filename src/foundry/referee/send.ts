// The sender's end of the socket. A request is repeated until it is answered, and the referee carries it out once.
import { refusal } from "../../engine/refusal.ts";
import type { Answer } from "../../ui/dispatch.ts";
import { chatMode } from "../compat.ts";
import { warn } from "../i18n.ts";
import { editsSaved } from "../store/edit.ts";
import { viewedScene } from "../store/view-context.ts";
import { PATIENCE_MS, type RefereeOrder, type Request } from "./messages.ts";
import { broadcast, listen } from "./socket.ts";
import { nextTask } from "./waiting.ts";

const REPEAT_MS = 4000;

/** In the order given. */
const waiting = new Map<string, { request: Request; answer: (refused: Answer | null) => void }>();
const underWay = new Map<string, Promise<Answer | null>>();
let repeating: ReturnType<typeof setTimeout> | undefined;

listen((message) => {
  if (message.kind === "reply") waiting.get(message.id)?.answer(message.refusal);
});

export function repeatRequests(): void {
  clearTimeout(repeating);
  repeating = waiting.size > 0 ? setTimeout(repeatRequests, REPEAT_MS) : undefined;
  let after: string | undefined;
  for (const [id, { request }] of waiting) {
    broadcast({ ...request, after });
    after = id;
  }
}

function request(action: RefereeOrder, combat: string | null, amends?: string): Promise<Answer | null> {
  const id = foundry.utils.randomID();
  const [sent, mode, scene] = [game.time.serverTime, chatMode(), viewedScene()];
  const request: Request = { kind: "request", id, sent, mode, amends, combat, scene, action };
  const after = [...waiting.keys()].at(-1);
  return new Promise((resolve) => {
    const answer = (refused: Answer | null): void => {
      waiting.delete(id);
      clearTimeout(timer);
      resolve(refused);
    };
    const timer = setTimeout(() => answer(refusal("noAnswer")), PATIENCE_MS);
    waiting.set(id, { request, answer });
    if (after === undefined) {
      clearTimeout(repeating);
      repeating = setTimeout(repeatRequests, REPEAT_MS);
    }
    broadcast({ ...request, after });
  });
}

/**
 * Asks the referee, and gives null once the documents are written, or the reason that they were not.
 * An order that is repeated before its answer comes is the same order, unless it is a step of the helm.
 */
export function send(
  action: RefereeOrder,
  combat: Combat.Implementation | null = null,
  amends?: string,
): Promise<Answer | null> {
  if (!game.users.activeGM) return Promise.resolve(refusal("noReferee"));
  if (!Hooks.call("wildspace.preCommand", action)) return Promise.resolve(refusal("vetoed"));
  const key = JSON.stringify([action, combat?.id, amends]);
  const repeated = action.type === "steer" ? undefined : underWay.get(key);
  const answer = repeated ?? request(action, combat?.id ?? null, amends).finally(() => underWay.delete(key));
  underWay.set(key, answer);
  return answer;
}

let preparing: Promise<unknown> = Promise.resolve();

/** Holds this user's later orders back while one waits for its code, so that a key cannot overtake a click. */
export function loadInOrder<Code>(loading: Promise<Code>): Promise<Code> {
  const loaded = preparing.then(() => loading);
  preparing = loaded.then(nextTask, nextTask);
  return loaded;
}

/** Sends after all that this user has already typed or clicked. */
export async function sendInOrder(
  action: RefereeOrder,
  combat?: Combat.Implementation,
): Promise<Answer | null> {
  await editsSaved();
  await preparing;
  return send(action, combat);
}

/** Sends, and shows the user any refusal. */
export async function sendOrWarn(action: RefereeOrder, combat?: Combat.Implementation): Promise<void> {
  warn(await sendInOrder(action, combat));
}
