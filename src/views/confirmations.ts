// Orders that take a vessel out of the battle ask first, since a player cannot undo them.
import type { CommandOf } from "../battle/commands.ts";
import { surrenderRefusal } from "../battle/deck/prizes.ts";
import { leavingRefusal } from "../battle/helm/leaving.ts";
import type { Form } from "./forms/form.ts";
import type { Call, Order } from "./order-book.ts";
import type { Say } from "./words.ts";

export function confirmation(
  say: Say,
  label: string,
  shipName: string,
  command: CommandOf<"surrender" | "leave">,
): Form {
  return {
    title: label,
    submit: label,
    groups: [{ legend: shipName, hint: say(`Form.Confirm.${command.type}`), fields: [] }],
    command: () => command,
  };
}

/** An order that will be refused is sent as it is, so that the reason comes at once. */
export function confirmed({ look, ship }: Call, order: Order): Order {
  if (!("type" in order)) return order;
  if (order.type === "surrender" && !surrenderRefusal(look, ship))
    return confirmation(look.say, look.say("Deck.surrender"), ship.name, order);
  if (order.type === "leave" && !leavingRefusal(look, ship))
    return confirmation(look.say, look.say("Helm.leave"), ship.name, order);
  return order;
}
