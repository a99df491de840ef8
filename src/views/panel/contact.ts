import { lineUp } from "../../battle/contact/approach.ts";
import { throwers } from "../../battle/contact/grappling.ts";
import { isRefusal } from "../../battle/refusal.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { linesToHold } from "../../rules/contact.ts";
import { sum } from "../../rules/d20.ts";
import { counted, joined, type Look, signed } from "../words.ts";
import { blockedBy, rammingOrders, type Selection } from "./selection.ts";

export interface ContactView {
  order: "ram" | "shear" | "grapple";
  icon: string;
  label: string;
  detail: string;
  blocked: string;
}

function rammingView(
  look: Look,
  ship: Ship,
  target: Ship,
  selection: Selection,
  order: "ram" | "shear",
): ContactView {
  const { say } = look;
  const run = lineUp(look, ship, target, rammingOrders(selection, order === "shear"));
  const icon = order === "ram" ? "angles-up" : "scissors";
  if (isRefusal(run)) {
    const kind = order === "ram" && ship.ram === "none" ? "crash" : order;
    return { order, icon, label: say(`Contact.${kind}`), detail: "", blocked: blockedBy(say, run) };
  }
  const detail = joined([
    signed(sum(run.toHit)),
    say(`Approach.${run.approach}`),
    order === "ram" && say("Card.closing", { closing: run.closing }),
  ]);
  return {
    order,
    icon,
    label: say(run.answering ? "Contact.ramBack" : `Contact.${run.kind}`),
    detail,
    blocked: "",
  };
}

export function contactViews(look: Look, ship: Ship, target: Ship, selection: Selection): ContactView[] {
  const { say } = look;
  const crew = throwers(look, ship, target);
  const needed = linesToHold(ship.tons, target.tons);
  return [
    rammingView(look, ship, target, selection, "ram"),
    rammingView(look, ship, target, selection, "shear"),
    {
      order: "grapple",
      icon: "link",
      label: say("Contact.grapple"),
      detail: isRefusal(crew) ? "" : counted(say, "Contact.throwers", crew.length, { needed }),
      blocked: blockedBy(say, crew),
    },
  ];
}
