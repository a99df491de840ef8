import { describe, expect, test } from "vitest";
import { GM } from "../../../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { resolve } from "../../../support/engine.ts";
import { armed, at, player } from "../../../support/fleet.ts";
import { blow, brawl, fireball, moment, moments, threeShips } from "./boarding.ts";

const FIRE = { type: "fire", ship: "hammer", weapon: "gun", target: "wasp" } as const;
const AHEAD = { type: "steer", ship: "hammer", steps: ["ahead"] } as const;
const MANNED = armed("medium ballista", { named: ["mate"] });

describe("in simple mode a post is a character's action", () => {
  function hammersTurn() {
    const table = threeShips({ hammer: MANNED });
    table.endTurn();
    table.edit((battle) => (table.ship("wasp", battle).speed = 1));
    return table;
  }

  test("a gunner who casts cannot fire, until the ship's next turn", () => {
    const table = hammersTurn();
    table.play(fireball("mate", "wasp"));
    expect(table.refused(FIRE)).toBe("noCrew");
    moments(table, 3);
    table.play(FIRE, [1]);
  });

  test("one who has fired or steered cannot cast", () => {
    const table = hammersTurn();
    table.play(FIRE, [1]);
    table.play(AHEAD);
    for (const who of ["mate", "pilot"]) expect(table.refused(fireball(who, "wasp"))).toBe("actionSpent");
  });
});

test("a gunner who fires during an enemy's move has only a move in the next round 1", () => {
  const table = threeShips({ hammer: MANNED, wasp: { position: at(0, 3, 3) } });
  table.play({ type: "beginFight", ship: "hammer" });
  table.endTurn([18, 12, 9, 20]);
  while (moment(table) !== "wasp") table.endTurn();
  table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
  table.play(FIRE, [1]);
  expect(moments(table, 1)).toEqual(["1 mate"]);
  expect(table.refused(blow("hammer", "mate", "hammer", "marine"))).toBe("moveOnly");
});

describe("a readied action", () => {
  /** The wasp is five hexes from a fireball that reaches three, and must go at least three. */
  function waiting() {
    const table = brawl({ wasp: { position: at(0, 5, 3), speed: 0, ram: "piercing" } });
    table.endTurn();
    table.play({ type: "ready", ship: "hammer", who: "wizard" });
    while (moment(table) !== "wasp") table.endTurn();
    table.edit((battle) => Object.assign(table.ship("wasp", battle), { speed: 4, maneuverClass: "F" }));
    return table;
  }

  test("stops a ship that only coasts, whose turn then ends at the second asking", () => {
    const table = waiting();
    table.endTurn();
    expect([moment(table), table.ship("wasp").position]).toEqual(["wasp", at(0, 3, 3)]);
    table.play(fireball("wizard", "wasp"), [], player("wizard"));
    table.endTurn();
    expect([moment(table), table.ship("wasp").position]).toEqual(["1 pilot", at(0, 2, 3)]);
  });

  test("stops the autopilot, which leaves the turn open", () => {
    const { battle } = resolve(
      waiting().battle,
      (context) => AUTOPILOTS.turn(context, { type: "autopilot", ship: "wasp" }),
      () => 1,
      GM,
    );
    expect([battle.order.active, battle.ships.wasp.position.r]).toEqual(["wasp", 3]);
  });
});

describe("those knocked down", () => {
  const BOARD = { type: "cross", ship: "wasp", target: "hammer", who: ["post:deck"] } as const;
  const fallen = (count: number) =>
    threeShips({ wasp: { position: at(0, 0), posts: { deck: { hands: 6, fallen: count } } } });

  test("stay behind when the rest board, and cannot board at all if none stands", () => {
    const table = fallen(4);
    table.play(BOARD);
    expect(table.ship("wasp").posts).toMatchObject({ deck: { hands: 4, fallen: 4 }, party1: { hands: 2 } });
    expect(fallen(6).refused(BOARD)).toBe("knockedDown");
  });

  test("cast at neither a hull nor a crew", () => {
    const table = threeShips({ wasp: { posts: { deck: { hands: 6 } } } });
    table.endTurn();
    table.edit(({ people }) => (people.wizard.fallen = true));
    for (const spell of [
      fireball("wizard", "wasp"),
      blow("hammer", "wizard", "wasp", "post:deck", "fireball"),
    ])
      expect(table.refused(spell)).toBe("knockedDown");
  });
});

test("only the GM can teleport nameless hands", () => {
  const table = threeShips({ wasp: { posts: { deck: { hands: 6 } } } });
  const leap = { type: "cross", ship: "wasp", target: "hammer", who: ["post:deck"], teleport: true } as const;
  expect(table.refused(leap, player("wasp"))).toBe("handsTeleport");
  table.play(leap);
});

describe("a prize", () => {
  const PRIZE = { type: "takePrize", ship: "squid", target: "wasp" } as const;
  function boarded(wasp: object) {
    const table = threeShips({ wasp: { side: "", ...wasp }, squid: { side: "" } });
    moments(table, 2);
    table.play({ type: "cross", ship: "squid", target: "wasp", who: ["sorcerer"], teleport: true });
    return table;
  }

  test("is defended by its weapon crews", () => {
    expect(boarded(armed("light ballista")).refused(PRIZE)).toBe("stillDefended");
  });

  test("and a captor with no side share the captor's name", () => {
    const table = boarded({});
    table.play(PRIZE);
    expect(["squid", "wasp", "hammer"].map((id) => table.ship(id).side)).toEqual(["squid", "squid", ""]);
  });
});

test("a fire goes on burning on a ship that has surrendered", () => {
  const table = threeShips();
  table.play({ type: "addCondition", ship: "squid", kind: "fire" });
  table.play({ type: "surrender", ship: "squid" });
  table.endRounds();
  const hull = table.hull("squid");
  table.endRounds(3);
  expect(table.hull("squid")).toBe(hull - 3);
});

test("a ship that has left is out of reach of spells and lines", () => {
  const table = threeShips({ wasp: { position: at(0, 0) } });
  table.endTurn();
  table.edit((battle) => (table.ship("wasp", battle).slot.defeated = true));
  for (const command of [fireball("wizard", "wasp"), { type: "grapple", ship: "hammer", target: "wasp" }])
    expect(table.refused(command)).toBe("defeated");
});
