// A panel or a form offers only what can be done, and says why when that is nothing.
import { expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { holdView } from "../../../src/rulesets/3e/views/campaign/hold.ts";
import { prizeForm } from "../../../src/rulesets/3e/views/campaign/trade-forms.ts";
import { t } from "../../../src/ui/english.ts";
import { duel } from "../../support/duel.ts";
import { contextOf } from "../../support/engine.ts";
import { at, creature, hull, person, player, ship } from "../../support/fleet.ts";
import { fight, Table } from "../../support/table.ts";
import { panelFor } from "./screens.ts";

const options = { crewActions: true, morale: true };
const viewOf = (table: Table) => ({ ...contextOf(table.battle), t, tilt: 0 });

test("a captain who is down is told so, in place of their actions", () => {
  const people = [person("cap", { hitPoints: { value: 0, max: 30 } })];
  const table = duel({ played: true, posts: { captain: { named: ["cap"] } } }, {}, { options, people });
  expect(panelFor(table, player("cap"), { person: "cap" }).crewActions).toMatchObject({
    rows: [],
    reason: "cap is down and cannot work the post.",
  });
});

test("Demand surrender starts on a ship, though a creature is nearer and targeted", () => {
  const fleet = [
    ship("wasp", { posts: { deck: { hands: 4 } } }),
    creature("kraken", { position: at(0, 1) }),
    ship("squid", { position: at(0, 2) }),
  ];
  const picked = { target: "kraken", officer: "post:captain" };
  const { rows } = panelFor(fight(fleet, { options }), GM, { picked }).crewActions;
  expect(rows.find(({ action }) => action === "demand").buttons).toMatchObject([
    { target: "squid", blocked: "" },
  ]);
});

test("a prize alongside is offered, though the aim is on an enemy that fights on", () => {
  const table = fight([
    ship("wasp", { side: "blue", posts: { deck: { hands: 4 } } }),
    ship("hammer", { side: "red", position: at(0, 0) }),
    ship("squid", { side: "red", position: at(0, 2) }),
  ]);
  expect(panelFor(table, GM).prize).toBeNull();
  table.play({ type: "surrender", ship: "hammer" });
  expect(panelFor(table, GM).prize).toEqual({ id: "hammer", name: table.ship("hammer").name, blocked: "" });
});

test("no wreck is offered as a captor, and a ship that is sold offers no repairs", () => {
  const table = new Table([ship("wasp"), ship("hulk", hull(0, 100)), ship("squid", hull(50, 100))]);
  const [captors] = prizeForm(viewOf(table), table.ship("squid"), "sellPrize", "hulk").groups[0].fields;
  expect(captors.choices.map(({ value }) => value)).toEqual(["wasp"]);

  const docks = () => [
    holdView(viewOf(table), table.ship("squid")).canDock,
    panelFor(table, GM, { ship: "squid", picked: { target: null } }).canDock,
  ];
  expect(docks()).toEqual([true, true]);
  table.play({ type: "sellPrize", ship: "wasp", target: "squid" });
  expect(docks()).toEqual([false, false]);
});
