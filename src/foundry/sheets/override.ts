// The GM's latest order that the rules refused, offered again on the ship's sheet.
import type { Command } from "../../engine/command.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { explain } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { renderHtml } from "../templates.ts";

let offer: { refused: Refusal; command: Command } | null = null;
let redraw = (): void => undefined;

export function offerOverride(refused: Refusal, command: Command): void {
  offer = { refused, command };
  redraw();
}

/** Any other order takes the offer away. */
export function watchOverrides(onChange: () => void): void {
  redraw = onChange;
  Hooks.on("wildspace.preCommand", () => {
    if (offer) redraw();
    offer = null;
    return true;
  });
}

/** Puts the offer at the top of a fresh panel, if it is for this ship. */
export async function addOverride(panel: HTMLElement, shipId: string): Promise<void> {
  if (!offer || !("ship" in offer.command) || offer.command.ship !== shipId) return;
  const html = await renderHtml("sheets/override", { reason: explain(t, offer.refused) });
  panel.insertAdjacentHTML("afterbegin", html);
}

export async function acceptOverride(): Promise<void> {
  if (offer) await sendOrWarn(offer.command);
}
