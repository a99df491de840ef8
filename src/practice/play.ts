// The battle on the page: carries out orders, lets the computer take its turns, and keeps the result.
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import type { Answer, Refusal } from "../engine/refusal.ts";
import { sideOf } from "../engine/state/vessel.ts";
import { amendableCommand } from "../referee/local-battle.ts";
import { Queue } from "../referee/waiting.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { Click } from "../ui/clicks.ts";
import { dispatch, type UiPort } from "../ui/dispatch.ts";
import { amendmentForm } from "../ui/forms/amend.ts";
import { explain } from "../ui/i18n.ts";
import { Bridge } from "./battle/bridge.ts";
import type { Table } from "./battle/table.ts";
import { ask, notify } from "./dialog.ts";
import { showEffects } from "./effects.ts";
import { resetMap } from "./map/map.ts";
import { draw } from "./page.ts";
import { keep } from "./storage.ts";
import { part } from "./templates.ts";
import { t } from "./words.ts";

/** Added to the autopilot's own pause, so that a move on the map can be followed. */
const MOVE_MS = 250;

/** Each change waits for the one before, so that it is checked against the battle as that one leaves it. */
const changes = new Queue();

let bridge: Bridge | undefined;
let timer: number | undefined;
let toldUnkept = false;

export function currentBridge(): Bridge | undefined {
  return bridge;
}

/** Whether the browser is keeping the battle on the table. */
export function isKept(): boolean {
  return !toldUnkept;
}

function warn(refusal: Refusal, overriding?: Command): void {
  notify(explain(t, refusal), overriding && (() => play(overriding)));
}

/** The computer waits while a dialog is open, so that the battle is as the dialog found it. */
function scheduleComputer({ table }: Bridge): void {
  const ship = table.computerDue;
  clearTimeout(timer);
  timer = undefined;
  if (ship === undefined || table.awaitsAnswer) return;
  timer = window.setTimeout(
    () => (part<HTMLDialogElement>("dialog").open && bridge ? scheduleComputer(bridge) : playComputer()),
    AUTOPILOTS.pauseFor(table.local.battle, ship) + MOVE_MS,
  );
}

function show(shown: Bridge): void {
  shown.follow();
  draw(shown);
  showEffects(shown.table);
  scheduleComputer(shown);
  const kept = keep(shown.table);
  if (!kept && !toldUnkept) notify(t("Practice.unkept"));
  toldUnkept = !kept;
}

/** Makes a change of the player's, and shows the result unless it was refused. */
async function change(make: (shown: Bridge) => Promise<Answer | null>): Promise<Answer | null> {
  const refused = await changes.add(async () => {
    if (!bridge) return null;
    const { length } = bridge.table.local.entries;
    bridge.noteTarget();
    const answer = await make(bridge);
    if (!answer) notify("");
    if (!answer || bridge.table.local.entries.length > length) show(bridge);
    return answer;
  });
  return refused ?? null;
}

function changeOrWarn(make: Parameters<typeof change>[0]): void {
  void change(make).then((refused) => refused && warn(refused));
}

/** An order that was given while the timer ran out has set another, and this one then does nothing. */
function playComputer(): void {
  const due = timer;
  void changes.add(async () => {
    if (!bridge || timer !== due) return;
    const refused = await bridge.table.playComputer();
    if (refused) warn(refused);
    else show(bridge);
  });
}

const UI: UiPort = {
  commandSchema: RULESETS.commandSchema,
  ask,
  warn,
  send: (order) => change(({ table }) => table.play(order)),
};

export function play(order: Instruction): void {
  void dispatch(UI, order);
}

export async function putOnTable(table: Table): Promise<void> {
  await changes.add(() => {
    bridge = new Bridge(table, UI);
    resetMap();
    notify("");
    show(bridge);
  });
}

/** While the computer waits for an answer, ending the turn lets it go on, and so does the autopilot if it has no answer. */
export function order(click: Click): void {
  if (!bridge) return;
  const { awaitsAnswer, due } = bridge.table;
  const goesOn = click.data.order === "endTurn" || (click.data.order === "autopilot" && due.length === 0);
  if (!awaitsAnswer || !goesOn) return void bridge.panel.click(click);
  changeOrWarn(({ table }) => table.playComputer());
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
  if (bridge?.table.canUndo) changeOrWarn((shown) => shown.undo());
}

export function switchOpponent(): void {
  const own = bridge?.shown?.ship;
  if (own) changeOrWarn(({ table }) => table.setOpponent(!table.againstComputer, sideOf(own)));
}

export function amend(index: number): void {
  const local = bridge?.table.local;
  const played = local?.entries[index];
  const command = played && amendableCommand(played);
  if (!local || !command) return;
  const criticals = local.battle.criticalTable ?? local.context.rules.criticals?.table;
  const send: UiPort["send"] = (amended) => change(({ table }) => table.amend(index, amended as Command));
  void dispatch({ ...UI, send }, amendmentForm(t, command, criticals, RULESETS.commandSchema.options)).then(
    () => part("log").focus(),
  );
}
