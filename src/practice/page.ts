import { isUnderWay } from "../engine/state/battle.ts";
import { panelOf } from "../rulesets/3e/views/panel/panel.ts";
import type { Galleon } from "../rulesets/galleon/state.ts";
import { focusedControl } from "../ui/dom/controls.ts";
import { fleetOf, verdictOf } from "./fleet.ts";
import { galleonParts } from "./galleon/page.ts";
import { drawLog } from "./log.ts";
import { drawMap, drawOverlay } from "./map/map.ts";
import type { Table } from "./table.ts";
import { part, render } from "./templates.ts";
import { t } from "./words.ts";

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

function drawShips(table: Table): void {
  const { context, ship, selection } = table;
  const fleet = fleetOf(table);
  drawMap(table, fleet);
  drawOverlay(table, null);
  redraw(part("order"), render("practice/order", { fleet }));
  const bridge = ship && {
    ...fleet.find(({ shown }) => shown),
    acting: fleet.find(({ active, shown }) => active && !shown),
    panel: panelOf(context, ship, selection),
  };
  redraw(part("bridge"), bridge ? render("practice/bridge", bridge) : "");
}

function drawGalleons(table: Table, galleon: Galleon): void {
  for (const [id, html] of Object.entries(galleonParts(table, galleon))) redraw(part(id), html);
}

export function draw(table: Table): void {
  const { context, ship, galleon, local, name } = table;
  const { battle } = context;
  const underWay = isUnderWay(battle);
  const shown = (galleon ?? ship)?.id ?? "";
  notify("");
  document.title = t("Practice.pageTitle", { name });
  document.body.classList.add("laid");
  document.body.classList.toggle("galleons", galleon !== undefined);
  part("battle").textContent = name;
  part("round").textContent = underWay ? t("Practice.round", { round: battle.order.round }) : "";
  part("verdict").textContent = verdictOf(battle);
  part("start").hidden = underWay;
  part("opponent").ariaPressed = String(battle.selfFlying.length > 0);
  part("undo").ariaDisabled = String(!table.canUndo);
  if (part("bridge").dataset.ship !== shown) part("bridge").scrollTop = 0;
  part("bridge").dataset.ship = shown;
  if (galleon) drawGalleons(table, galleon);
  else drawShips(table);
  drawLog(local.history);
}
