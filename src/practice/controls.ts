import type { Instruction } from "../engine/autopilot.ts";
import { vesselsOf } from "../engine/context.ts";
import type { Refusal } from "../engine/refusal.ts";
import { areEnemies, inBattle } from "../engine/state/vessel.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import type { Step } from "../rulesets/3e/helm/movement.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import { loadPanels } from "../rulesets/views.ts";
import type { Click } from "../ui/clicks.ts";
import type { UiPort } from "../ui/dispatch.ts";
import { bindControls, closest } from "../ui/dom/controls.ts";
import { t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import { ask } from "./dialog.ts";
import { type Opened, openFile, save } from "./files.ts";
import { drawOverlay } from "./map/map.ts";
import { draw, notify } from "./page.ts";
import { Table } from "./table.ts";
import { part } from "./templates.ts";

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
    autopilot = window.setTimeout(
      () => play({ type: "autopilot", ship }),
      AUTOPILOTS.pauseFor(shown.local.battle, ship),
    );
}

/** Every side but that of the ship on show is handed to the autopilot, or all are taken back. */
function toggleOpponent(): void {
  if (!table) return;
  const { selfFlying } = table.local.battle;
  const own = table.shown?.ship;
  const others = inBattle(vesselsOf(table.context)).filter((other) => own && areEnemies(own, other));
  const on = selfFlying.length === 0;
  for (const ship of on ? others.map(({ id }) => id) : selfFlying) play({ type: "delegate", ship, on });
}

async function forecast(): Promise<void> {
  const { showForecast } = await import("./forecast.ts");
  if (table) showForecast(table.local.battle);
}

/** Puts a battle on the table. One that could not be opened leaves the last as it was. */
export async function openBattle(opened: Opened): Promise<void> {
  if (typeof opened === "string") return notify(opened);
  table = new Table(opened.local, opened.name, await loadPanels(), UI);
  show(table);
  notify(
    BATTLE_FILES.warnings(table.local.toFile())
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

const UI: UiPort = {
  commandSchema: RULESETS.commandSchema,
  ask,
  warn,
  send: (command) => Promise.resolve(send(command)),
};

function order(click: Click): void {
  void table?.panel.click(click);
}

function pick(name: string, value: string): void {
  if (!table) return;
  if (name === "ship") table.show(value);
  if (name === "ship" || table.panel.select(name, value)) draw(table);
}

function isOnMap({ context }: Table): boolean {
  return context.rules.hexFeet !== null;
}

function point(weaponId: string | null): void {
  if (table && isOnMap(table)) drawOverlay(table, weaponId);
}

function undo(): void {
  table?.undo();
  if (table) show(table);
}

function onMapClick(event: MouseEvent): void {
  const { target, q, r } = closest(event, "[data-target], [data-q]")?.dataset ?? {};
  const ship = table?.shown?.ship.id;
  if (ship === undefined) return;
  if (q !== undefined) play({ type: "sail", ship, to: { q: Number(q), r: Number(r) } });
  else if (target !== undefined && target !== ship && target !== table?.target) pick("target", target);
}

function onKey(event: KeyboardEvent): void {
  if (event.repeat || event.altKey || event.shiftKey || closest(event, "dialog, input, select")) return;
  const step = STEERING_KEYS[event.code];
  if (event.ctrlKey || event.metaKey) {
    if (event.key === "z") undo();
  } else if (step && table && isOnMap(table)) order({ data: { order: "steer", step }, modified: false });
}

async function load(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  if (file) await openBattle(await openFile(file));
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
