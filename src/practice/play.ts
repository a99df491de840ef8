// The battle on the page: carries out orders, lets the computer take its turns, and keeps the result.
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import { asRolled } from "../engine/dice/faces.ts";
import type { Answer, Refusal } from "../engine/refusal.ts";
import { sideOf } from "../engine/state/vessel.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import { loadPanels } from "../rulesets/views.ts";
import type { Click } from "../ui/clicks.ts";
import { dispatch, type UiPort } from "../ui/dispatch.ts";
import { amendmentForm } from "../ui/forms/amend.ts";
import { explain } from "../ui/i18n.ts";
import { Bridge } from "./battle/bridge.ts";
import type { Table } from "./battle/table.ts";
import { ask } from "./dialog.ts";
import { resetMap } from "./map/map.ts";
import { notify } from "./notice.ts";
import { draw } from "./page.ts";
import { keep } from "./storage.ts";
import { part } from "./templates.ts";
import { t } from "./words.ts";

/** Added to the autopilot's own pause, so that a move on the map can be followed. */
const MOVE_MS = 250;

let bridge: Bridge | undefined;
let timer: number | undefined;
let toldUnkept = false;

export function currentBridge(): Bridge | undefined {
  return bridge;
}

function warn(refusal: Refusal, overriding?: Command): void {
  notify(explain(t, refusal), overriding && (() => play(overriding)));
}

/** The computer waits while a dialog is open, so that the battle is as the dialog found it. */
function scheduleComputer({ table }: Bridge): void {
  const ship = table.computerDue;
  clearTimeout(timer);
  if (ship === undefined || table.awaitsAnswer) return;
  timer = window.setTimeout(
    () => (part<HTMLDialogElement>("dialog").open && bridge ? scheduleComputer(bridge) : playComputer()),
    AUTOPILOTS.pauseFor(table.local.battle, ship) + MOVE_MS,
  );
}

function show(shown: Bridge): void {
  shown.follow();
  draw(shown);
  scheduleComputer(shown);
  const kept = keep(shown.table);
  if (!kept && !toldUnkept) notify(t("Practice.unkept"));
  toldUnkept = !kept;
}

/** Makes a change of the player's, and shows the result unless it was refused. */
function change(make: (table: Table) => Answer | null): Answer | null {
  if (!bridge) return null;
  bridge.noteTarget();
  const refused = make(bridge.table);
  if (refused) return refused;
  notify("");
  show(bridge);
  return null;
}

function playComputer(): void {
  const refused = bridge?.table.playComputer();
  if (refused) warn(refused);
  else if (bridge) show(bridge);
}

const UI: UiPort = {
  commandSchema: RULESETS.commandSchema,
  ask,
  warn,
  send: (order) => Promise.resolve(change((table) => table.play(order))),
};

export function play(order: Instruction): void {
  void dispatch(UI, order);
}

export async function putOnTable(table: Table): Promise<void> {
  bridge = new Bridge(table, await loadPanels(), UI);
  resetMap();
  notify("");
  show(bridge);
}

/** While the computer waits for an answer, ending the turn lets it go on, and so does the autopilot if it has no answer. */
export function order(click: Click): void {
  if (!bridge) return;
  const { awaitsAnswer, due } = bridge.table;
  const goesOn = click.data.order === "endTurn" || (click.data.order === "autopilot" && due.length === 0);
  if (!awaitsAnswer || !goesOn) return void bridge.panel.click(click);
  const refused = change((table) => table.playComputer());
  if (refused) warn(refused);
}

export function pick(name: string, value: string): void {
  if (!bridge) return;
  if (name === "ship") bridge.show(value);
  else if (name === "tab") bridge.tab = value;
  else if (name === "aim") bridge.aimAt(value);
  else if (!bridge.panel.select(name, value)) return;
  draw(bridge);
}

export function undo(): void {
  if (!bridge?.table.canUndo) return;
  bridge.undo();
  notify("");
  show(bridge);
}

export function switchOpponent(): void {
  const own = bridge?.shown?.ship;
  const refused = own && change((table) => table.setOpponent(!table.againstComputer, sideOf(own)));
  if (refused) warn(refused);
}

export function amend(index: number): void {
  const local = bridge?.table.local;
  const { commands: [command] = [], dice = [] } = local?.history[index] ?? {};
  if (!local || !command) return;
  const criticals = local.battle.criticalTable ?? local.context.rules.criticals?.table;
  const send: UiPort["send"] = (amended) =>
    Promise.resolve(change((table) => table.amend(index, amended as Command)));
  void dispatch(
    { ...UI, send },
    amendmentForm(t, asRolled(command, dice), criticals, RULESETS.commandSchema.options),
  ).then(() => part("log").focus());
}
