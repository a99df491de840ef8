import { fileWarnings } from "../engine/battle-file.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { areEnemies } from "../engine/state/battle.ts";
import { AUTOPILOT_PAUSE_MS } from "../engine/status.ts";
import type { Step } from "../rulesets/3e/helm/movement.ts";
import { select } from "../rulesets/3e/views/panel/selection.ts";
import { galleonOrder } from "../rulesets/galleon/views/clicks.ts";
import type { Click, Instruction } from "../ui/clicks.ts";
import { dispatch, giveOrder, type UiPort } from "../ui/dispatch.ts";
import { bindControls, closest } from "../ui/dom/controls.ts";
import { explain } from "../ui/i18n.ts";
import { ask } from "./dialog.ts";
import { openFile, save } from "./files.ts";
import { drawOverlay } from "./map/map.ts";
import { draw, notify } from "./page.ts";
import type { Table } from "./table.ts";
import { part } from "./templates.ts";
import { t } from "./words.ts";

/** By place on the keyboard, whatever its layout. */
const STEERING_KEYS: Partial<Record<string, Step>> = {
  KeyW: "ahead",
  KeyA: "port",
  KeyD: "starboard",
  KeyS: "astern",
};

let table: Table | undefined;
let autopilot: number | undefined;

/** Draws the battle as it now stands, and lets a ship that flies itself take its turn. */
function show(shown: Table): void {
  const ship = shown.selfFlying;
  draw(shown);
  clearTimeout(autopilot);
  if (ship !== undefined)
    autopilot = window.setTimeout(() => play({ type: "autopilot", ship }), AUTOPILOT_PAUSE_MS);
}

/** Every side but that of the ship on show is handed to the autopilot, or all are taken back. */
function toggleOpponent(): void {
  if (!table) return;
  const { ships, galleons, selfFlying } = table.local.battle;
  const own = table.galleon ?? table.ship;
  const others = [...Object.values(ships), ...Object.values(galleons)].filter(
    (other) => other.slot && own && areEnemies(own, other),
  );
  const on = selfFlying.length === 0;
  for (const ship of on ? others.map(({ id }) => id) : selfFlying) play({ type: "delegate", ship, on });
}

async function forecast(): Promise<void> {
  const { showForecast } = await import("./forecast.ts");
  if (table) showForecast(table.local.battle);
}

/** Puts a battle on the table. One that could not be opened leaves the last as it was. */
export function openBattle(opened: Table | string): void {
  if (typeof opened === "string") return notify(opened);
  table = opened;
  show(table);
  notify(
    fileWarnings(table.local.toFile())
      .map((warning) => explain(t, warning))
      .join(" "),
  );
}

function warn(refusal: Refusal): void {
  notify(explain(t, refusal));
}

function send(command: Instruction): Refusal | null {
  const refusal = table?.play(command) ?? null;
  if (table && !refusal) show(table);
  return refusal;
}

function play(command: Instruction): void {
  const refusal = send(command);
  if (refusal) warn(refusal);
}

const UI: UiPort = { ask, warn, send: (command) => Promise.resolve(send(command)) };

function order(click: Click): void {
  if (table?.galleon)
    void dispatch(UI, galleonOrder({ ...click, context: table.context, ship: table.galleon }));
  else if (table?.ship)
    void giveOrder(UI, { ...click, context: table.context, ship: table.ship, selection: table.selection });
}

function pick(name: string, value: string): void {
  if (!table) return;
  const selection = select(table.selection, name, value);
  if (isRefusal(selection)) return warn(selection);
  if (table.galleon) table.galleonSelection.select(name, value);
  else if (name === "ship") table.show(value);
  else table.selection = selection;
  draw(table);
}

function point(weaponId: string | null): void {
  if (table?.ship) drawOverlay(table, weaponId);
}

function undo(): void {
  table?.undo();
  if (table) show(table);
}

function onMapClick(event: MouseEvent): void {
  const { target, q, r } = closest(event, "[data-target], [data-q]")?.dataset ?? {};
  const ship = table?.ship?.id;
  if (ship === undefined) return;
  if (q !== undefined) play({ type: "sail", ship, to: { q: Number(q), r: Number(r) } });
  else if (target !== undefined && target !== ship && target !== table?.selection.target)
    pick("target", target);
}

function onKey(event: KeyboardEvent): void {
  if (event.repeat || event.altKey || event.shiftKey || closest(event, "dialog, input, select")) return;
  const step = STEERING_KEYS[event.code];
  if (event.ctrlKey || event.metaKey) {
    if (event.key === "z") undo();
  } else if (step && table?.ship) order({ data: { order: "steer", step }, modified: false });
}

async function load(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (file) openBattle(await openFile(file));
  // Or choosing the same file again would do nothing.
  picker.value = "";
}

export function listen(): void {
  const picker = part<HTMLInputElement>("file");
  for (const id of ["bridge", "order", "plans"]) bindControls(part(id), { order, select: pick, point });
  part("map").addEventListener("click", onMapClick);
  // The pointer may arrive with a weapon still focused, and must find hexes to sail to.
  part("map").addEventListener("pointerenter", () => point(null));
  part("start").addEventListener("click", () => play({ type: "start" }));
  part("opponent").addEventListener("click", toggleOpponent);
  part("forecast").addEventListener("click", () => void forecast());
  part("undo").addEventListener("click", undo);
  part("save").addEventListener("click", () => table && save(table));
  part("load").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => void load(picker));
  document.addEventListener("keydown", onKey);
}
