import { isUnderWay } from "../engine/state/battle.ts";
import { viewsOf } from "../rulesets/views.ts";
import { focusedControl } from "../ui/dom/controls.ts";
import { t } from "../ui/english.ts";
import { verdictOf } from "../ui/sides.ts";
import { fleetOf } from "./fleet.ts";
import { drawLog } from "./log.ts";
import { drawMap, drawOverlay } from "./map/map.ts";
import type { Table } from "./table.ts";
import { part, render } from "./templates.ts";

/** Shows why something was not done, until the next thing is. */
export function notify(text: string): void {
  part("notice").textContent = text;
}

/** Draws a part afresh, and gives the focus back to the control that had it, or else to the part. */
function redraw(root: HTMLElement, html: string): void {
  const focused = focusedControl(root);
  root.innerHTML = html;
  if (focused) (root.querySelector<HTMLElement>(focused) ?? root).focus({ preventScroll: true });
}

function drawVessels(table: Table): void {
  const { templates } = viewsOf(table.context.rules);
  const fleet = fleetOf(table);
  const panel = table.shown && table.panel.view(table.shown);
  document.body.classList.toggle("no-map", templates.chart !== undefined);
  redraw(part("order"), render("practice/order", { fleet }));
  const bridge = panel && {
    ...fleet.find(({ shown }) => shown),
    acting: fleet.find(({ active, shown }) => active && !shown),
    controls: render(templates.controls, panel),
  };
  redraw(part("bridge"), bridge ? render("practice/bridge", bridge) : "");
  if (templates.chart) return redraw(part("plans"), panel ? render(templates.chart, panel) : "");
  drawMap(table, fleet);
  drawOverlay(table, null);
}

export function draw(table: Table): void {
  const { context, local, name } = table;
  const { battle } = context;
  const underWay = isUnderWay(battle);
  const shown = table.shown?.ship.id ?? "";
  notify("");
  document.title = t("Practice.pageTitle", { name });
  document.body.classList.add("loaded");
  part("battle").textContent = name;
  part("round").textContent = underWay ? t("Practice.round", { round: battle.order.round }) : "";
  part("verdict").textContent = verdictOf(context);
  part("start").hidden = underWay;
  part("opponent").ariaPressed = String(battle.selfFlying.length > 0);
  part("undo").ariaDisabled = String(!table.canUndo);
  if (part("bridge").dataset.ship !== shown) part("bridge").scrollTop = 0;
  part("bridge").dataset.ship = shown;
  drawVessels(table);
  drawLog(local.history);
}
