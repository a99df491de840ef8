import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Vessel } from "../engine/state/vessel.ts";
import type { Form } from "./forms/form.ts";
import type { Translate, ViewContext } from "./i18n.ts";

/** A click on a button with `data-order`: its data attributes, and whether Shift, Ctrl or Alt was held. */
export interface Click {
  data: Record<string, string | undefined>;
  modified: boolean;
}

/** A click on one vessel's panel. */
export interface PanelClick<Rules extends Ruleset, Kind, Picked> extends Click {
  context: ViewContext<Rules>;
  ship: Kind;
  selection: Picked;
}

export type ClickResult = Instruction | Form | Refusal;

/** For an order that takes a vessel out of the battle, since a player cannot undo it. */
export function confirmation<Type extends Command["type"]>(
  t: Translate,
  label: string,
  { name }: Vessel,
  command: Command & { type: Type },
): Form {
  const groups = [{ legend: name, hint: t(`Form.Confirm.${command.type as Type}`), fields: [] }];
  return { title: label, submit: label, groups, command: () => command };
}
