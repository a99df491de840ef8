import { describe, expect, test } from "vitest";
import { orderOfBattle } from "../../../src/rulesets/3e/state/lookup.ts";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, hull, player, ship } from "../../support/fleet.ts";
import { fight, Table } from "../../support/table.ts";

const START = { type: "start" } as const;
const BACK = { type: "stepBack" } as const;
const three = () => [ship("hammer"), ship("squid"), ship("wasp")];
const order = (table: Table) => orderOfBattle(table.battle).map(({ id }) => id);

function turnsTaken(table: Table, count: number) {
  return Array.from({ length: count }, () => {
    const { round, active } = table.battle.order;
    table.endTurn();
    return `${round} ${active}`;
  });
}

describe("initiative", () => {
  test("is a plain d20 a ship, and stands for the whole fight", () => {
    const table = new Table(three());
    table.play(START, [11, 5, 15]);
    expect(turnsTaken(table, 6)).toEqual(["1 wasp", "1 hammer", "1 squid", "2 wasp", "2 hammer", "2 squid"]);
  });

  test("ties are rolled off until they part", () => {
    const table = new Table(three());
    table.play(START, [9, 9, 9, 12, 12, 3, 1, 2]);
    expect(order(table)).toEqual(["squid", "hammer", "wasp"]);
  });

  test("a group shares one roll, and rolls off as one", () => {
    const table = new Table(three());
    table.play({ type: "group", ships: ["hammer", "wasp"], name: "Pirates" });
    table.play(START, [9, 9, 15, 2]);
    expect(order(table)).toEqual(["hammer", "wasp", "squid"]);
  });

  test("a late ship rolls once, without reordering those that it ties with", () => {
    const table = new Table([ship("squid"), ship("wasp")]);
    table.play(START, [9, 9, 4, 16]);
    table.edit((battle) => (battle.ships.eel = ship("eel")));
    table.endTurn([9, 10]);
    expect(order(table)).toEqual(["wasp", "eel", "squid"]);
  });

  test("a late ship in a group takes the group's number", () => {
    const table = fight([ship("squid", { slot: { group: "Pirates" } }), ship("wasp")]);
    table.edit((battle) => (battle.ships.eel = ship("eel", { slot: { group: "Pirates" } })));
    table.endTurn();
    expect(table.ship("eel").slot?.initiative).toBe(20);
  });

  test("a player rolls once for their own ship, and only the GM rolls again", () => {
    const table = new Table(three());
    const roll = { type: "rollInitiative" as const, ships: ["wasp"] };
    expect(table.refused(roll, player("squid"))).toBe("notYourShip");
    table.play(roll, [4], player("wasp"));
    expect(table.refused(roll, player("wasp"))).toBe("alreadyRolled");
    table.play(roll, [17]);
    expect(table.ship("wasp").slot?.initiative).toBe(17);
  });
});

describe("the order of turns", () => {
  test("passes over a wreck", () => {
    const table = fight([ship("hammer"), ship("squid", hull(0, 10)), ship("wasp")]);
    expect(turnsTaken(table, 3)).toEqual(["1 hammer", "1 wasp", "2 hammer"]);
  });

  test("goes on with the next ship when the active one is deleted", () => {
    const table = fight(three());
    table.endTurn();
    table.edit((battle) => delete battle.ships.squid);
    table.endTurn();
    expect(table.battle.order).toMatchObject({ round: 1, active: "wasp" });
  });

  test("a double click does not end two turns", () => {
    const table = duel();
    table.play({ type: "endTurn", ship: "wasp" });
    expect(table.refused({ type: "endTurn", ship: "wasp" })).toBe("turnPassed");
  });
});

describe("stepping back", () => {
  /** In round 2, coasting, loading, burning and slowed: everything that ticks. */
  function busyBattle() {
    const conditions = { a: { kind: "fire" }, b: { kind: "maneuver-loss", turns: 9 } } as const;
    const busy = {
      ...armed("heavy dual ballista"),
      helm: { kind: "nonstandard", rating: 9 },
      speed: 9,
      conditions,
    } as const;
    const table = duel(busy, busy);
    table.play(FIRE, [1]);
    table.endRounds();
    table.endTurn();
    return table;
  }

  test.each([1, 2, 3])("%i turns and forward again ticks nothing twice", (turns) => {
    const table = busyBattle();
    const before = table.battle;
    for (let turn = 0; turn < turns; turn++) table.play(BACK);
    expect(table.battle.ships).toEqual(before.ships);
    for (let turn = 0; turn < turns; turn++) table.endTurn();
    expect(table.battle).toEqual(before);
  });

  test("to before the start, and starting again, loads nothing", () => {
    const table = duel(armed("heavy ballista"));
    table.play(FIRE, [1]);
    const before = table.battle;
    table.play(BACK);
    expect(table.battle.order).toMatchObject({ round: 0, active: null });
    table.play(START);
    expect(table.battle).toEqual(before);
  });

  test("a whole round goes to the last ship of the round before", () => {
    const table = busyBattle();
    table.play({ ...BACK, wholeRound: true });
    expect(table.battle.order).toMatchObject({ round: 1, active: "squid" });
  });

  test("gives a ship no more movement than it had", () => {
    const table = duel();
    table.play({ type: "steer", ship: "wasp", steps: ["ahead", "ahead", "ahead"] });
    table.endTurn();
    table.play(BACK);
    expect(table.refused({ type: "steer", ship: "wasp", steps: ["ahead"] })).toBe("moveOver");
  });
});
