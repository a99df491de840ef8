// A panel, a tracker row and the overlay each draw on many documents, which Foundry does not track for them.
import { changesWhoKnows } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";
import { drawOverlay } from "./canvas/overlay.ts";
import { drawTerrain } from "./canvas/terrain-art.ts";
import { drawBow, drawConditions } from "./canvas/token-badges.ts";
import { cardOf } from "./data/models.ts";
import { showEntry } from "./effects/entries.ts";
import { refreshEffects } from "./effects/player.ts";
import { isBattle } from "./host.ts";
import type { InPlaceApplication } from "./sheets/base/foundry-classes.ts";
import { expectTurnChange } from "./sheets/base/turn-change.ts";
import { commandWritten, watchHistory } from "./store/history.ts";

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant", "ChatMessage"] as const;
const OTHER_HOOKS = ["targetToken", "controlToken", "canvasReady", "updateWorldTime", "updateScene"] as const;

const CARD_FIELDS = RULESETS.kinds.flatMap(({ cardFields = [] }) => cardFields);

/** Drawing waits for a lull this long, but no longer than the second figure in all. */
const LULL_MS = 30;
const LONGEST_WAIT_MS = 250;

let timer: ReturnType<typeof setTimeout> | undefined;
let deadline: number | undefined;

function redraw(): void {
  deadline = undefined;
  for (const app of foundry.applications.instances.values())
    if ("showsBattle" in app) (app as unknown as InPlaceApplication).refresh();
  if (isBattle(ui.combat?.viewed)) void ui.combat?.render();
  drawOverlay();
  void drawTerrain();
  refreshEffects();
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : []) {
    drawBow(token);
    drawConditions(token);
  }
}

/** One command is several writes, and is drawn once. */
export function refresh(): void {
  if (!game.ready) return;
  const now = performance.now();
  deadline ??= now + LONGEST_WAIT_MS;
  clearTimeout(timer);
  timer = setTimeout(redraw, Math.min(LULL_MS, deadline - now));
}

export function refreshOnChange(): void {
  const changes = DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`] as const);
  for (const hook of [...changes, ...OTHER_HOOKS]) Hooks.on(hook, refresh);
  watchHistory((entry) => {
    expectTurnChange(entry.changes);
    showEntry(entry);
    refresh();
    // A card that arrived ahead of its entry was drawn with no buttons.
    const card = game.user.isGM && game.messages.get(entry.report?.id ?? "");
    if (card) redrawCard(card);
    if (entry.changes.some(({ path }) => CARD_FIELDS.includes(path[2] ?? "")))
      void commandWritten(entry.scope.actors[0] ?? "").then(refreshCards);
    if (entry.changes.some(changesWhoKnows)) Hooks.once("updateCombatant", refreshCards);
  });
  Hooks.on("drawToken", drawConditions);
  Hooks.on("hoverToken", drawConditions);
  Hooks.on("refreshToken", drawBow);
}

function redrawCard(message: ChatMessage.Implementation): void {
  // Documented, and missing from the types.
  const log = ui.chat as unknown as {
    element: HTMLElement;
    updateMessage(message: ChatMessage.Implementation): Promise<void>;
  };
  // Foundry would post a message that is not in the log, even one that this user may not see.
  if (log.element.querySelector(`[data-message-id="${message.id}"]`)) void log.updateMessage(message);
}

/** A card is drawn from what its reader may know, so all are drawn again when that changes. */
export function refreshCards(): void {
  for (const message of game.messages) if (cardOf(message)) redrawCard(message);
}
