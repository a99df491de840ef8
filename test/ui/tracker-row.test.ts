import { expect, test } from "vitest";
import { GM } from "../../src/engine/viewer.ts";
import { viewsOf } from "../../src/rulesets/index.ts";
import { standingOf } from "../../src/ui/autopilot.ts";
import { t } from "../../src/ui/english.ts";
import { sidesOf } from "../../src/ui/sides.ts";
import { OpenRows, rowLine } from "../../src/ui/tracker-row.ts";
import { duel } from "../support/duel.ts";
import { contextOf } from "../support/engine.ts";
import { at, hull, player, ship } from "../support/fleet.ts";
import { fight, type Table } from "../support/table.ts";

function squidRow(table: Table, viewer = GM) {
  const context = { ...contextOf(table.battle, viewer), t, tilt: 0 };
  const squid = table.ship("squid");
  const { glance } = viewsOf(context.rules).summary(context, squid);
  return rowLine(glance, standingOf(context, squid, sidesOf(context)));
}

test("a closed row gives the hull in figures to those who know them, and in a word to the rest", () => {
  const table = duel({}, hull(40, 100));
  expect(squidRow(table)).toMatchObject({ reading: "40/100", percent: 40 });
  expect(squidRow(table, player("wasp"))).toMatchObject({ reading: "Battered", percent: null });
});

test("conditions that look alike share a sign, and those that do not fit are counted", () => {
  const kinds = ["fire", "fire", "holed", "sheared", "speed-loss"];
  const conditions = Object.fromEntries(kinds.map((kind, index) => [`c${index}`, { kind }]));
  const { signs, more } = squidRow(duel({}, { conditions }));
  expect(signs.map(({ text }) => text.match(/On fire|Holed/g))).toEqual([["On fire", "On fire"], ["Holed"]]);
  expect(more).toEqual({ count: 2, text: expect.stringMatching(/Rigging sheared.*Loss of SR/) });
});

test.each([
  ["leave", "Fled"],
  ["surrender", "Surrendered"],
] as const)("after %s, the row says only %s", (type, reading) => {
  const table = duel({}, { conditions: { a: { kind: "fire" } }, position: at(0, 30) });
  table.endTurn();
  table.play({ type, ship: "squid" });
  expect(squidRow(table)).toMatchObject({ reading, signs: [] });
});

test("a row opens for its turn, stays open if opened by hand, and closed by hand opens for its next turn", () => {
  const rows = new OpenRows();
  expect([rows.isOpen("a", true), rows.isOpen("b", false)]).toEqual([true, false]);
  expect([rows.toggle("a"), rows.toggle("b")]).toEqual([false, true]);
  expect([true, false, true, false].map((due) => rows.isOpen("a", due))).toEqual([false, false, true, false]);
  expect([false, true, false].map((due) => rows.isOpen("b", due))).toEqual([true, true, true]);
});

test("a friendly ship that no player owns has the first colour, wherever it stands in the list", () => {
  const table = duel();
  table.edit(({ ships }) => {
    Object.assign(ships.wasp, { side: "hostile", played: false });
    Object.assign(ships.squid, { side: "friendly", played: false });
  });
  expect(sidesOf({ ...contextOf(table.battle), t }).map(({ key }) => key)).toEqual(["friendly", "hostile"]);
});

test("a side can be stopped while only some of its ships fly themselves", () => {
  const table = fight([ship("wasp", { side: "red" }), ship("squid", { side: "red" })]);
  const side = () => sidesOf({ ...contextOf(table.battle), t })[0];
  expect(side()).toMatchObject({ selfFlying: false, canStop: false });
  table.play({ type: "delegate", ship: "wasp", on: true });
  expect(side()).toMatchObject({ selfFlying: false, canStop: true });
});
