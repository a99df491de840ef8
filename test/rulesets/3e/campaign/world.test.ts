// What a ship's business has to do with the world outside the battle that it is read in.
import { describe, expect, test } from "vitest";
import { worldTime } from "../../../../src/engine/context.ts";
import { contextOf } from "../../../support/engine.ts";
import { hull, ship } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";

function fleet(fighting: string[], daySeconds = 86_400) {
  const figures = { ...hull(7, 10), slot: null, cargo: { silk: { name: "Silk" } } };
  const table = new Table([ship("wasp", figures), ship("consort", figures)]);
  table.edit((battle) => (battle.world = { daySeconds, fighting: fighting.map((id) => ({ id, name: id })) }));
  return table;
}

describe("a ship that is fighting in another battle", () => {
  test.each([
    { type: "voyage", ship: "consort", days: 3, with: ["wasp"] },
    { type: "transfer", ship: "consort", target: "wasp", item: "silk" },
    { type: "stripPrize", ship: "consort", target: "wasp" },
    { type: "keepPrize", ship: "consort", target: "wasp", hands: 0 },
    { type: "sellPrize", ship: "consort", target: "wasp" },
  ])("cannot be drawn into a consort's $type", (command) => {
    expect(fleet(["wasp"]).refusal(command)).toEqual({ refused: "inBattle", values: { ship: "wasp" } });
  });

  test("cannot dock, though its consort can while the clock stands", () => {
    const table = fleet(["wasp"]);
    expect(table.refused({ type: "dock", ship: "wasp" })).toBe("dockInBattle");
    table.play({ type: "dock", ship: "consort" });
    expect(table.hull("consort")).toBe(10);
  });

  test.each([
    { type: "voyage", ship: "consort", days: 3 },
    { type: "dock", ship: "consort", wait: true },
  ])("keeps a $type from moving the clock, unless the GM overrides that", (command) => {
    const table = fleet(["wasp"]);
    expect(table.refusal(command)).toEqual({ refused: "clockInBattle", values: { ship: "wasp" } });
    table.play({ ...command, override: true });
    expect(table.battle.epoch).toBe(3 * 86_400);
  });
});

describe("the clock", () => {
  test("counts a day by the world's calendar", () => {
    const table = fleet([], 72_000);
    table.play({ type: "addCondition", ship: "wasp", kind: "note", days: 3 });
    table.play({ type: "voyage", ship: "wasp", days: 2 });
    expect([table.battle.epoch, table.conditions("wasp")]).toEqual([144_000, ["note"]]);
    table.play({ type: "voyage", ship: "wasp", days: 1 });
    expect(table.conditions("wasp")).toEqual([]);
  });

  test("stands as a battle begins, and moves when its first round is over", () => {
    const table = new Table([ship("wasp"), ship("squid")]);
    table.play({ type: "start" }, [20, 1]);
    expect(worldTime(contextOf(table.battle))).toBe(0);
    table.endRounds();
    expect(worldTime(contextOf(table.battle))).toBe(12);
  });
});
