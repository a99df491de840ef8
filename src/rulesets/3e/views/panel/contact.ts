import { sum } from "../../../../engine/dice/d20.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { blockedBy, counted, joined, signed } from "../../../../ui/i18n.ts";
import { lineUp } from "../../contact/approach.ts";
import { throwers } from "../../contact/grappling.ts";
import { linesToHold } from "../../contact/tables.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { ramOptions, type ShipSelection } from "../common/selection.ts";

export interface ContactView {
  order: "ram" | "shear" | "grapple";
  icon: string;
  label: string;
  detail: string;
  blocked: string;
  /** Whether it rams back at a ship that has just come at this one. */
  answers?: boolean;
}

function rammingView(
  context: ShipViewContext,
  ship: Ship,
  target: Ship,
  selection: ShipSelection,
  order: "ram" | "shear",
): ContactView {
  const { t } = context;
  const run = lineUp(context, ship, target, ramOptions(selection, order === "shear"));
  const icon = order === "ram" ? "angles-up" : "scissors";
  if (isRefusal(run)) {
    const kind = order === "ram" && ship.ram === "none" ? "crash" : order;
    return { order, icon, label: t(`Contact.${kind}`), detail: "", blocked: blockedBy(t, run) };
  }
  const detail = joined([
    signed(sum(run.toHit)),
    t(`Approach.${run.approach}`),
    order === "ram" && t("Card.closing", { closing: run.closing }),
  ]);
  return {
    order,
    icon,
    label: t(run.answering ? "Contact.ramBack" : `Contact.${run.kind}`),
    detail,
    blocked: "",
    answers: order === "ram" && !!run.answering,
  };
}

export function contactViews(
  context: ShipViewContext,
  ship: Ship,
  target: Ship,
  selection: ShipSelection,
): ContactView[] {
  const { t } = context;
  const crew = throwers(context, ship, target, selection.hexes ?? undefined);
  const needed = linesToHold(ship.tons, target.tons);
  return [
    rammingView(context, ship, target, selection, "ram"),
    rammingView(context, ship, target, selection, "shear"),
    {
      order: "grapple",
      icon: "link",
      label: t("Contact.grapple"),
      detail: isRefusal(crew) ? "" : counted(t, "Contact.throwers", crew.length, { needed }),
      blocked: blockedBy(t, crew),
    },
  ];
}
