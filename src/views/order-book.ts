import type { Command } from "../battle/commands.ts";
import { type Refusal, refusal } from "../battle/refusal.ts";
import type { Ship } from "../battle/state/ship.ts";
import type { Handover } from "../tactics/autopilot.ts";
import type { Form } from "./forms/form.ts";
import { chosenTarget } from "./panel/targets.ts";
import type { Selection } from "./panel/selection.ts";
import type { Look } from "./words.ts";

/** A click on a button with `data-order`: its data attributes, and whether Shift, Ctrl or Alt was held. */
export interface Click {
  data: Record<string, string | undefined>;
  modified: boolean;
}

/** A click on one ship's panel. */
export interface Call extends Click {
  look: Look;
  ship: Ship;
  selection: Selection;
}

/** A command, or a turn left to the autopilot. */
export type Instruction = Command | ({ type: "autopilot" } & Handover);

export type Order = Instruction | Form | Refusal;

/** What each value of `data-order` asks for. */
export type OrderBook = Record<string, (call: Call) => Order>;

/** For an order that needs a target: the one on the button, or else the one chosen. */
export function aimed(order: (call: Call, target: Ship) => Order): OrderBook[string] {
  return (call) => {
    const { look, ship, selection, data } = call;
    const target = chosenTarget(look, ship, data.target ?? selection.target);
    return target ? order(call, target) : refusal("noTarget");
  };
}
