import { type Answer, refusal } from "../../engine/refusal.ts";
import { Outbox } from "../../referee/delivery.ts";
import type { RefereeOrder, Spending } from "../../referee/messages.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { chatMode } from "../compat.ts";
import { warn } from "../i18n.ts";
import { editsSaved } from "../store/edit.ts";
import { viewedScene } from "../store/view-context.ts";
import { broadcast, listen } from "./socket.ts";

const outbox = new Outbox(broadcast);
const underWay = new Map<string, Promise<Answer | null>>();

/** Puts one request to the referee. `spent` is what the game system has already spent for it. */
export type Post = (action: RefereeOrder, spent?: Spending) => Promise<Answer | null>;
/** Has a part in some orders before they are posted. Undefined for any other. */
type Relay = (action: RefereeOrder, post: Post) => Promise<Answer | null> | undefined;

let relay: Relay | undefined;

export function relayOrders(given: Relay): void {
  relay = given;
}

listen((message) => outbox.hear(message));

export function repeatRequests(): void {
  outbox.repeat();
}

/**
 * Asks the referee, and gives null once the documents are written, or the reason that they were not.
 * An order that is repeated before its answer comes is the same order, unless its kind adds up.
 */
export function send(
  action: RefereeOrder,
  combat: Combat.Implementation | null = null,
  amends?: string,
): Promise<Answer | null> {
  if (!game.users.activeGM) return Promise.resolve(refusal("noReferee"));
  if (!Hooks.call("wildspace.preCommand", action)) return Promise.resolve(refusal("vetoed"));
  const key = JSON.stringify([action, combat?.id, amends]);
  const repeated = RULESETS.traitsOf(action.type).addsUp ? undefined : underWay.get(key);
  if (repeated) return repeated;
  const post: Post = (order, spent) =>
    outbox.send({
      kind: "request",
      id: foundry.utils.randomID(),
      sent: game.time.serverTime,
      mode: chatMode(),
      amends,
      combat: combat?.id ?? null,
      scene: viewedScene(),
      action: order,
      spent,
    });
  const answer = (amends === undefined ? relay?.(action, post) : undefined) ?? post(action);
  underWay.set(key, answer);
  return answer.finally(() => underWay.delete(key));
}

/** Sends after all that this user has already typed or clicked. */
export async function sendInOrder(
  action: RefereeOrder,
  combat?: Combat.Implementation,
): Promise<Answer | null> {
  await editsSaved();
  return send(action, combat);
}

export async function sendOrWarn(action: RefereeOrder, combat?: Combat.Implementation): Promise<void> {
  warn(await sendInOrder(action, combat));
}
