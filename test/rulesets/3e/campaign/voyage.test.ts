import { describe, expect, test } from "vitest";
import { applyChanges, type Change } from "../../../../src/engine/history/changes.ts";
import { undoing } from "../../../../src/engine/history/undo.ts";
import { contextOf } from "../../../support/engine.ts";
import { armed, at, person, player, ship, type ShipFigures } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";

const DAY = 86_400;

/** 30 tons, with ten aboard: a helmsman, a relief, seven hands and a named cook. */
function crewed(id: string, figures: ShipFigures = {}) {
  return ship(id, { posts: { relief: { hands: 1 }, deck: { hands: 7, named: [id + " cook"] } }, ...figures });
}

function sailing(figures: ShipFigures, other: ShipFigures = {}) {
  return new Table([crewed("wasp", figures), crewed("eel", other)], {
    people: [person("wasp cook"), person("eel cook")],
  });
}

const voyage = (days: number) => ({ type: "voyage", ship: "wasp", days }) as const;

describe("a voyage", () => {
  test("uses a day's air and food for each aboard, pays the nameless hands, and moves the clock", () => {
    const table = sailing({ stores: { gold: 100, air: 3600, food: 300 } });
    table.play(voyage(15));
    // Nine average hands cost 36 gp a month.
    expect(table.ship("wasp").stores).toEqual({ gold: 82, air: 3450, food: 150 });
    expect(table.battle.epoch).toBe(15 * DAY);
  });

  test("uses nothing on a ship that records no stores", () => {
    const table = sailing({});
    const { changes } = table.play(voyage(400));
    expect(changes).toEqual([{ path: ["epoch"], before: 0, after: 400 * DAY }]);
  });

  test("says on which day each store gives out", () => {
    const table = sailing({ airCapacity: 40, stores: { gold: 6, air: 25, food: 30 } });
    table.play(voyage(10));
    expect(table.the("voyage")).toMatchObject({
      air: { left: -75, foulFrom: 3, deadlyFrom: 7 },
      food: { used: 30, left: 0, noneFrom: 4 },
      wages: { gold: -6, owed: 6, unpaidFrom: 6 },
    });
  });

  test("warns of nothing when the stores last exactly", () => {
    const table = sailing({ stores: { gold: 12, air: 100, food: 100 } });
    table.play(voyage(10));
    expect(table.the("voyage")).toMatchObject({
      air: { foulFrom: null },
      food: { noneFrom: null },
      wages: { owed: 0, unpaidFrom: null },
    });
  });

  test("makes 100 million miles a day, and half that with no relief", () => {
    const table = sailing({}, { posts: {} });
    table.play({ type: "voyage", ship: "wasp", distance: 250 });
    expect(table.the("voyage").days).toBe(3);
    table.play({ type: "voyage", ship: "eel", distance: 250 });
    expect(table.the("voyage").days).toBe(5);
  });

  test("in company keeps the slower pace and moves the clock once", () => {
    const table = sailing({ stores: { food: 100 } }, { posts: {}, stores: { food: 100 } });
    table.play({ type: "voyage", ship: "wasp", with: ["eel", "eel", "wasp"], distance: 200 });
    expect([table.ship("wasp").stores.food, table.ship("eel").stores.food]).toEqual([60, 96]);
    expect(table.battle.epoch).toBe(4 * DAY);
  });

  test("ends the conditions that do not last so long", () => {
    const table = sailing({});
    table.play({ type: "addCondition", ship: "wasp", kind: "note", cause: "Curse", days: 3 });
    table.play({ type: "addCondition", ship: "wasp", kind: "note", cause: "Geas", days: 30 });
    table.play(voyage(12));
    expect(Object.values(table.ship("wasp").conditions).map(({ cause }) => cause)).toEqual(["Geas"]);
  });

  test("is undone by its own days, though the clock has moved since", () => {
    const table = sailing({ stores: { food: 300 } });
    const { changes } = table.play(voyage(12));
    table.edit((battle) => (battle.epoch += 60));
    const undone = applyChanges(table.battle, undoing(contextOf(table.battle), changes) as Change[]);
    expect([undone.epoch, undone.ships.wasp.stores.food]).toEqual([60, 300]);
  });

  test("is refused to a player, in a battle, and with both or neither of days and distance", () => {
    const table = sailing({});
    expect(table.refused(voyage(1), player("wasp"))).toBe("clockIsGms");
    expect(table.refused({ type: "voyage", ship: "wasp" })).toBe("daysOrDistance");
    expect(table.refused({ ...voyage(1), distance: 5 })).toBe("daysOrDistance");
    table.play({ type: "start" }, [20, 1]);
    expect(table.refused(voyage(1))).toBe("inBattle");
  });
});

describe("hardship", () => {
  const FIRE = { type: "fire", ship: "wasp", target: "eel", weapon: "gun" } as const;
  const duel = (figures: ShipFigures, setting = {}) => {
    const table = new Table(
      [ship("wasp", { ...armed("medium ballista"), ...figures }), ship("eel", { position: at(0, 1) })],
      setting,
    );
    table.play({ type: "start" }, [20, 1]);
    return table;
  };
  const attackWith = (stores: ShipFigures["stores"]) => {
    const table = duel({ stores }, { ruleset: "skill-based" });
    table.play(FIRE, [1]);
    return table.the("attack").modifiers;
  };
  const total = (modifiers) => modifiers.reduce((all, { value }) => all + value, 0);

  test("foul air is a named −2, and the last of the fresh air is not", () => {
    expect(attackWith({ air: -1 })).toEqual(expect.arrayContaining([{ label: "foulAir", value: -2 }]));
    expect(attackWith({ air: 0 })).toEqual(attackWith({}));
  });

  test("a crew with no food shoots as one of the grade below", () => {
    const green = duel({ hands: { grade: "green" } }, { ruleset: "skill-based" });
    green.play(FIRE, [1]);
    expect(total(attackWith({ food: 0 }))).toBe(total(green.the("attack").modifiers));
    expect(total(attackWith({ food: 0 }))).toBeLessThan(total(attackWith({ food: 1 })));
  });

  const bolts = (quantity: number) => ({
    cargo: { bolts: { name: "Bolts", quantity, ammunition: "ballista" } },
  });

  test("a shot takes a piece of ammunition while that is counted, and none is fired without", () => {
    const table = duel(bolts(2), { options: { ammunition: true } });
    table.play(FIRE, [1]);
    expect(table.ship("wasp").cargo.bolts.quantity).toBe(1);
    expect(duel(bolts(0), { options: { ammunition: true } }).refused(FIRE)).toBe("noAmmunition");
  });

  test("ammunition is not counted by default", () => {
    const table = duel(bolts(0));
    table.play(FIRE, [1]);
    expect(table.ship("wasp").cargo.bolts.quantity).toBe(0);
  });
});
