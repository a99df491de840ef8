// A panel, a tracker row and the overlay each draw on many documents, which Foundry does not track for them.
import { WildspaceActorSheet } from "./applications/actor-sheet.ts";
import { drawBow, drawConditions } from "./canvas/marks.ts";
import { drawOverlay } from "./canvas/overlay.ts";
import { cardOf } from "./data/card.ts";

const DOCUMENTS = ["Actor", "Item", "Token", "Combat", "Combatant", "ChatMessage"] as const;
const OTHER_HOOKS = ["targetToken", "controlToken", "canvasReady", "updateWorldTime", "updateScene"] as const;

let due = false;

function redraw(): void {
  due = false;
  for (const app of foundry.applications.instances.values())
    if (app instanceof WildspaceActorSheet) app.refresh();
  void ui.combat?.render();
  drawOverlay();
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    drawBow(token);
    drawConditions(token);
  }
}

/** One command is several writes, and is drawn once. */
export function refresh(): void {
  if (!due && game.ready) setTimeout(redraw, 30);
  due = game.ready;
}

export function refreshOnChange(): void {
  const changes = DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
  for (const hook of [...changes, ...OTHER_HOOKS]) Hooks.on(hook, refresh);
  Hooks.on("drawToken", drawConditions);
  Hooks.on("hoverToken", drawConditions);
  Hooks.on("refreshToken", drawBow);
}

/** A card is drawn from what its reader may know, so all are drawn again when that changes. */
export function refreshCards(): void {
  // Documented, and missing from the types.
  const log = ui.chat as unknown as {
    element: HTMLElement;
    updateMessage(message: ChatMessage.Implementation): Promise<void>;
  };
  // Foundry would post a message that is not in the log, even one that this user may not see.
  const isShown = ({ id }: ChatMessage.Implementation): boolean =>
    !!log.element.querySelector(`[data-message-id="${id}"]`);
  for (const message of game.messages)
    if (cardOf(message) && isShown(message)) void log.updateMessage(message);
}
