import { type Command, CommandSchema } from "../battle/commands.ts";
import { isRefusal, type Refusal, refusal } from "../battle/refusal.ts";
import { validate } from "../battle/validate.ts";
import { confirmed } from "./confirmations.ts";
import { DECK_ORDERS } from "./deck/orders.ts";
import type { Answers, Form } from "./forms/form.ts";
import type { Call, Instruction, Order, OrderBook } from "./order-book.ts";
import { SHIP_ORDERS } from "./panel/orders.ts";
import { SKILL_ORDERS } from "./skill-based/orders.ts";
import { AUTOPILOT_ORDERS } from "./tactics/autopilot.ts";

const ORDERS: OrderBook = { ...SHIP_ORDERS, ...SKILL_ORDERS, ...DECK_ORDERS, ...AUTOPILOT_ORDERS };

/** A refusal as the referee gives it to the GM. */
export type Answer = Refusal & { overridable?: boolean | undefined };

/** What Foundry and the practice table each do in their own way. */
export interface Bridge {
  /** Shows a form, filled with any earlier answers and the reason that they were refused. Null if dismissed. */
  ask(form: Form, earlier: { answers: Answers; refusal: Answer } | null): Promise<Answers | null>;
  send(instruction: Instruction): Promise<Answer | null>;
  /** `overriding` is the same command with the GM's override, where that would be obeyed. */
  warn(refusal: Refusal, overriding?: Command): void;
}

/** A refused form opens again with what was typed, so that nothing has to be typed twice. */
async function fillIn(bridge: Bridge, form: Form): Promise<void> {
  let answers = await bridge.ask(form, null);
  while (answers) {
    const command = validate(CommandSchema, {
      ...form.command(answers),
      ...(answers.override && { override: true }),
    });
    const refused = isRefusal(command) ? command : await bridge.send(command);
    answers = refused && (await bridge.ask(form, { answers, refusal: refused }));
  }
}

/** Sends an order, by way of a form where it needs one. */
export async function dispatch(bridge: Bridge, order: Order): Promise<void> {
  if ("groups" in order) return fillIn(bridge, order);
  if (isRefusal(order)) return bridge.warn(order);
  const refused = await bridge.send(order);
  if (refused)
    bridge.warn(
      refused,
      refused.overridable && order.type !== "autopilot" ? { ...order, override: true } : undefined,
    );
}

export function giveOrder(bridge: Bridge, call: Call): Promise<void> {
  return dispatch(bridge, confirmed(call, ORDERS[call.data.order ?? ""]?.(call) ?? refusal("notInRuleset")));
}
