// Orders that take a vessel out of the battle ask first, since a player cannot undo them.
import { surrenderRefusal } from "../../rulesets/3e/boarding/prizes.ts";
import type { CommandOf } from "../../rulesets/3e/commands.ts";
import { leavingRefusal } from "../../rulesets/3e/helm/leaving.ts";
import type { ClickResult, PanelClick } from "../clicks.ts";
import type { Translate } from "../i18n.ts";
import type { Form } from "./form.ts";

export function confirmation(
  t: Translate,
  label: string,
  shipName: string,
  command: CommandOf<"surrender" | "leave">,
): Form {
  return {
    title: label,
    submit: label,
    groups: [{ legend: shipName, hint: t(`Form.Confirm.${command.type}`), fields: [] }],
    command: () => command,
  };
}

/** An order that will be refused is sent as it is, so that the reason comes at once. */
export function confirmed({ context, ship }: PanelClick, order: ClickResult): ClickResult {
  if (!("type" in order)) return order;
  if (order.type === "surrender" && !surrenderRefusal(context, ship))
    return confirmation(context.t, context.t("Deck.surrender"), ship.name, order);
  if (order.type === "leave" && !leavingRefusal(context, ship))
    return confirmation(context.t, context.t("Helm.leave"), ship.name, order);
  return order;
}
