import { isUnderWay } from "../engine/state/battle.ts";
import type { Played } from "../referee/local-battle.ts";
import type { Panel } from "../rulesets/3e/views/panel/panel.ts";
import { viewsOf } from "../rulesets/index.ts";
import type { PanelModel } from "../ui/ruleset-views.ts";
import type { Bridge } from "./battle/bridge.ts";
import type { Table } from "./battle/table.ts";
import { drawMap } from "./map/map.ts";
import { part, redraw, render } from "./templates.ts";
import { entryOf } from "./views/entry.ts";
import { type FleetRow, fleetOf } from "./views/fleet.ts";
import { guideOf } from "./views/guide.ts";
import { outcomeOf } from "./views/outcome.ts";
import { helmView, shipView } from "./views/ship.ts";
import { t } from "./words.ts";

/** A battle file may hold thousands of entries; a saved file keeps them all, but the page need not. */
const MOST_SHOWN = 300;

const entries = new Map<Played, HTMLElement>();
let drawnAgainstComputer = false;

function elementOf(table: Table, played: Played): HTMLElement {
  const entry = document.createElement("div");
  entry.dataset.entry = String(played.index);
  entry.innerHTML = render("practice/entry", entryOf(table, played)).trim();
  return entry;
}

/** Adds and removes only what changed, so that a screen reader hears each card once. */
function drawLog(table: Table): void {
  const { local, againstComputer } = table;
  const log = part("log");
  const shown = new Set(local.history.slice(-MOST_SHOWN));
  // A change of reader changes every card, and an Undo may bring back entries older than those on the page.
  const newest = [...entries.keys()].findLast((played) => shown.has(played))?.index ?? -1;
  const stale =
    againstComputer !== drawnAgainstComputer ||
    [...shown].some((played) => played.index < newest && !entries.has(played));
  drawnAgainstComputer = againstComputer;
  for (const [played, entry] of entries) {
    if (shown.has(played) && !stale) continue;
    entry.remove();
    entries.delete(played);
  }
  const fresh = [...shown].filter((played) => !entries.has(played));
  for (const played of fresh) entries.set(played, log.appendChild(elementOf(table, played)));
  if (fresh.length > 0) log.scrollTop = log.scrollHeight;
}

/** Leaves the same words alone, so that a screen reader does not read them again. */
function write(id: string, text: string): void {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function drawMasthead({ table }: Bridge): void {
  const { battle } = table.local;
  const { name } = table.setting;
  document.title = t("Practice.pageTitle", { name });
  write("battle", name);
  write("round", isUnderWay(battle) ? t("Practice.round", { round: battle.order.round }) : "");
  part("start").hidden = isUnderWay(battle);
  part("opponent").ariaPressed = String(table.againstComputer);
  part("undo").ariaDisabled = String(!table.canUndo);
}

function drawControls(bridge: Bridge, fleet: readonly FleetRow[], panel: PanelModel | null): void {
  const { table, shown } = bridge;
  const { templates } = viewsOf(table.context.rules);
  const ship = table.context.battle.ships[shown?.ship.id ?? ""];
  const view = ship && panel ? shipView(bridge, ship, panel as Panel) : panel;
  const { due } = table;
  const plate = view && {
    ...fleet.find((row) => row.shown),
    acting: fleet.find(({ id }) => id === due[0] && !due.includes(shown?.ship.id ?? "")),
    controls: render(templates.controls, view),
  };
  if (part("bridge").dataset.ship !== shown?.ship.id) part("bridge").replaceChildren();
  part("bridge").dataset.ship = shown?.ship.id;
  redraw(part("bridge"), plate ? render("practice/bridge", plate) : "");
  redraw(part("helm"), ship && panel ? render("practice/helm", helmView(bridge, ship, panel as Panel)) : "");
  redraw(part("plans"), templates.chart && panel ? render(templates.chart, panel) : "");
  document.body.classList.toggle("no-map", templates.chart !== undefined);
  if (!templates.chart) drawMap(bridge, fleet);
}

function drawOrder({ table }: Bridge, fleet: readonly FleetRow[]): void {
  const { templates } = viewsOf(table.context.rules);
  const order = part("order");
  const active = (): Element | null => order.querySelector(":scope > [aria-current]");
  const before = active()?.id;
  const rows = fleet.map((row) => ({ ...row, summaryHtml: render(templates.summary, row.summary) }));
  redraw(order, render("practice/order", { fleet: rows }));
  const row = active() as HTMLElement | null;
  if (row && row.id !== before)
    order.scrollTop = row.offsetTop - order.clientHeight / 2 + row.clientHeight / 2;
}

/** The verdict ends play: the controls go dead, and the focus moves to its buttons. */
function drawOutcome({ table }: Bridge): void {
  const outcome = outcomeOf(table);
  const verdict = part("verdict");
  const appears = outcome !== null && verdict.childElementCount === 0;
  redraw(verdict, outcome ? render("practice/verdict", outcome) : "");
  for (const id of ["bridge", "helm", "plans"]) part(id).inert = outcome !== null;
  if (appears) verdict.focus({ preventScroll: true });
}

export function draw(bridge: Bridge): void {
  const { table, shown } = bridge;
  const fleet = fleetOf(bridge);
  const panel = shown && bridge.panel.view(shown);
  document.body.classList.add("loaded");
  document.body.classList.toggle("waiting", table.due.length === 0 && !table.awaitsAnswer && !table.verdict);
  drawMasthead(bridge);
  write("guide", guideOf(bridge, panel));
  drawOrder(bridge, fleet);
  drawControls(bridge, fleet, panel);
  drawOutcome(bridge);
  drawLog(table);
}
