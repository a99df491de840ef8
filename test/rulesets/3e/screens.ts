import type { Viewer } from "../../../src/engine/viewer.ts";
import { shipPanel } from "../../../src/rulesets/3e/views/panel/index.ts";
import { contextOf } from "../../support/engine.ts";
import type { Table } from "../../support/table.ts";
import { t } from "../galleon/fleet.ts";

/** A ship's panel as a viewer sees it, on the sheet of `person` if one is named, and what its buttons send. */
export function panelFor(
  table: Table,
  viewer: Viewer,
  { ship: id = "wasp", person = null, picked = {}, views = shipPanel } = {},
) {
  const context = { ...contextOf(table.battle, viewer), t, tilt: 0 };
  const ship = table.ship(id);
  const own = { ...views.nothingSelected, target: "squid", ...picked };
  const selection = person ? views.forPerson(own, ship, person) : own;
  return {
    ...views.view(context, ship, selection, person),
    click: (order: string, data = {}) =>
      views.click({ context, ship, selection, data: { order, ...data }, modified: false }),
  };
}
