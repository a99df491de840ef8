// The GM's latest order that the rules refused, offered again on the ship's sheet.
import type { Command } from "../../battle/commands.ts";
import type { Refusal } from "../../battle/refusal.ts";
import { explain } from "../../views/words.ts";
import { order } from "../referee/send.ts";
import { renderHtml } from "../templates.ts";
import { say } from "../words.ts";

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

export async function drawOverride(sheet: HTMLElement, shipId: string): Promise<void> {
  const { refused, command } = offer ?? {};
  const html =
    refused &&
    command &&
    "ship" in command &&
    command.ship === shipId &&
    (await renderHtml("sheets/override", { reason: explain(say, refused) }));
  sheet.querySelector(".ws-override")?.remove();
  if (!html) return;
  sheet.querySelector("[data-application-part=bridge]")?.insertAdjacentHTML("afterbegin", html);
  sheet.querySelector(".ws-override button")?.addEventListener("click", () => void order(command));
}
