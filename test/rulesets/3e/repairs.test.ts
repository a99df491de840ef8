import { describe, expect, test } from "vitest";
import { duel } from "../../support/duel.ts";
import { hull, person, ship } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";

const mend = (condition: string) => ({ type: "mend", ship: "wasp", condition }) as const;
const fires = { a: { kind: "fire" }, b: { kind: "fire" } } as const;

describe("damage control", () => {
  test.each(["fire", "weapon-damaged", "sheared"] as const)(
    "ends %s at DC 15, with one try a turn",
    (kind) => {
      const table = duel({ conditions: { a: { kind } }, posts: { deck: { hands: 2 } } });
      table.play(mend("a"), [11]);
      expect(table.refused(mend("a"))).toBe("triedAlready");
      table.endRounds();
      table.play(mend("a"), [12]);
      expect(table.conditions("wasp")).toEqual([]);
    },
  );

  test.each([
    ["green", 1],
    ["average", 3],
    ["trained", 5],
    ["crack", 7],
  ] as const)("a %s hand has +%i", (grade, bonus) => {
    const table = duel({ conditions: fires, hands: { grade }, posts: { deck: { hands: 1 } } });
    table.play(mend("a"), [10]);
    expect(table.the("checks").rolls[0]?.total).toBe(10 + bonus);
  });

  test("takes the action of the best who is free on deck", () => {
    const people = [person("ada", { skills: { repair: 9 } })];
    const conditions = { ...fires, c: { kind: "fire" } } as const;
    const table = duel({ conditions, posts: { deck: { named: ["ada"], hands: 1 } } }, {}, { people });
    const menders = ["a", "b"].map((id) => {
      table.play(mend(id), [1]);
      return table.the("checks").rolls[0]?.by?.id;
    });
    expect(menders).toEqual(["ada", null]);
    expect(table.refused(mend("c"))).toBe("nobodyFree");
  });

  test("is for the ship's own turn, and does not patch a hole", () => {
    const table = duel({ conditions: { ...fires, c: { kind: "holed" } }, posts: { deck: { hands: 1 } } });
    expect(table.refused(mend("c"))).toBe("noSuchCondition");
    table.endTurn();
    expect(table.refused(mend("a"))).toBe("notYourTurn");
  });
});

describe("the dock", () => {
  const DOCK = { type: "dock", ship: "wasp" } as const;
  const damaged = { ...hull(7, 10), conditions: { a: { kind: "holed" } } } as const;

  test("takes 2,000 gp and a day for each point, and patches holes", () => {
    const table = new Table([ship("wasp", damaged)]);
    table.play(DOCK);
    expect(table.the("docked")).toMatchObject({ gold: 6000, days: 3 });
    expect([table.hull("wasp"), table.conditions("wasp")]).toEqual([10, []]);
    expect(table.refused(DOCK)).toBe("nothingToRepair");
  });

  test("mends as many points as are asked for, but no more than are missing", () => {
    const table = new Table([ship("wasp", damaged)]);
    expect(table.refused({ ...DOCK, points: 4 })).toBe("tooManyPoints");
    table.play({ ...DOCK, points: 1 });
    expect(table.hull("wasp")).toBe(8);
  });

  test("is closed during a battle", () => {
    expect(duel(damaged).refused(DOCK)).toBe("dockInBattle");
  });
});
