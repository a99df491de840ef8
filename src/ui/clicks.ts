import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Command } from "../rulesets/3e/commands.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import type { Selection } from "../rulesets/3e/views/panel/selection.ts";
import { chosenTarget } from "../rulesets/3e/views/panel/targets.ts";
import type { Handover } from "../rulesets/autopilots.ts";
import type { Form } from "./forms/form.ts";
import type { ViewContext } from "./i18n.ts";

/** A click on a button with `data-order`: its data attributes, and whether Shift, Ctrl or Alt was held. */
export interface Click {
  data: Record<string, string | undefined>;
  modified: boolean;
}

/** A click on one ship's panel. */
export interface PanelClick extends Click {
  context: ViewContext;
  ship: Ship;
  selection: Selection;
}

/** A command, or a turn left to the autopilot. */
export type Instruction = Command | ({ type: "autopilot" } & Handover);

export type ClickResult = Instruction | Form | Refusal;

/** What each value of `data-order` asks for. */
export type ClickActions = Record<string, (call: PanelClick) => ClickResult>;

/** For an order that needs a target: the one on the button, or else the one chosen. */
export function aimed(order: (call: PanelClick, target: Ship) => ClickResult): ClickActions[string] {
  return (call) => {
    const { context, ship, selection, data } = call;
    const target = chosenTarget(context, ship, data.target ?? selection.target);
    return target ? order(call, target) : refusal("noTarget");
  };
}
