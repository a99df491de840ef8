// Connects the page's buttons, its map and the keyboard to the battle.
import { areEnemies } from "../engine/state/vessel.ts";
import { bindControls, closest } from "../ui/dom/controls.ts";
import { notify, openDialog } from "./dialog.ts";
import { listenForEffects, skipAhead, switchEffect } from "./effects.ts";
import { save } from "./files.ts";
import { onKey } from "./keys.ts";
import { drawOverlay, findShip, fitMap, listenToMap, zoomMap } from "./map/map.ts";
import { load, playAgain } from "./open.ts";
import { amend, currentBridge, order, pick, play, switchOpponent, undo } from "./play.ts";
import { part } from "./templates.ts";
import { switchTheme } from "./theme.ts";
import { t } from "./words.ts";

/** Runs something that is loaded on demand, and says so if its script cannot be fetched. */
function onDemand(run: () => Promise<void>): void {
  run().catch(({ message }: Error) => notify(t("Practice.notLoaded", { reason: message })));
}

function newBattle(): void {
  onDemand(async () => (await import("./new-battle/dialog.ts")).chooseBattle(currentBridge()?.table));
}

function forecast(): void {
  const table = currentBridge()?.table;
  if (table) onDemand(async () => (await import("./forecast.ts")).showForecast(table));
}

/** What each button with `data-action` does. */
const ACTIONS: Partial<Record<string, () => unknown>> = {
  newBattle,
  forecast,
  undo,
  fit: fitMap,
  find: findShip,
  theme: switchTheme,
  motion: () => switchEffect("motion"),
  sound: () => switchEffect("sound"),
  opponent: switchOpponent,
  start: () => play({ type: "start" }),
  help: () => openDialog("help", {}),
  load: () => part("file").click(),
  zoomIn: () => zoomMap(1),
  zoomOut: () => zoomMap(-1),
  save() {
    const table = currentBridge()?.table;
    if (table) save(table.setting.name, table.toSaved());
  },
  again() {
    const table = currentBridge()?.table;
    return table && playAgain(table);
  },
};

/** A double click on any other is one click. */
const REPEATABLE = ["undo", "zoomIn", "zoomOut"];

function onClick(event: MouseEvent): void {
  const { action = "" } = closest(event, "[data-action]")?.dataset ?? {};
  if (event.detail > 1 && !REPEATABLE.includes(action)) return;
  ACTIONS[action]?.();
  if (closest(event, "[data-amend]")) amend(Number(closest(event, "[data-entry]")?.dataset.entry));
}

/** A ship is targeted, or shown if it is the player's and an ally. A hex in reach is sailed to, with Shift if a ship is in it. */
function onMapClick(event: MouseEvent): void {
  // A click that is meant to hurry the ships along gives no order.
  if (skipAhead()) return;
  const { vessel, own, q, r } = closest(event, "[data-vessel], [data-q]")?.dataset ?? {};
  const { shown, table } = currentBridge() ?? {};
  if (!shown || !table || table.verdict || event.detail > 1) return;
  const other = table.context.battle.ships[vessel ?? ""];
  const sails = q !== undefined && (!other || event.shiftKey);
  if (other && other.id !== shown.ship.id)
    pick(own && !sails && !areEnemies(shown.ship, other) ? "ship" : "aim", other.id);
  if (sails) play({ type: "sail", ship: shown.ship.id, to: { q: Number(q), r: Number(r) } });
}

function point(weaponId: string | null): void {
  const bridge = currentBridge();
  if (bridge) drawOverlay(bridge, weaponId);
}

async function onFile(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (file) await load(file);
  // Or choosing the same file again would do nothing.
  picker.value = "";
}

/** A button in a row of the order of battle is for that row's vessel, whichever is on show. */
function onRowOrder(event: MouseEvent): void {
  const id = closest(event, "[data-order]") && closest(event, "[data-vessel]")?.dataset.vessel;
  const bridge = currentBridge();
  if (id && id !== bridge?.shown?.ship.id && bridge?.table.context.viewer.owns(id)) bridge.show(id);
}

export function listen(): void {
  const picker = part<HTMLInputElement>("file");
  part("order").addEventListener("click", onRowOrder);
  for (const id of ["bridge", "helm", "order", "plans"])
    bindControls(part(id), { order, select: pick, point });
  listenToMap(onMapClick);
  listenForEffects();
  // The pointer may arrive with a weapon still focused, and must find hexes to sail to.
  part("map").addEventListener("pointerenter", () => point(null));
  picker.addEventListener("change", () => void onFile(picker));
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  // The second click of a double click would land on whatever the dialog has put under the pointer.
  part("dialog").addEventListener(
    "click",
    (event) => {
      if (event.detail > 1 && closest(event, "form > .ws-buttons button")) event.preventDefault();
    },
    { capture: true },
  );
}
