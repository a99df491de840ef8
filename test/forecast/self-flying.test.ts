import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { GM } from "../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { sidesOf } from "../../src/ui/sides.ts";
import { Fight, t } from "../rulesets/galleon/fleet.ts";
import { skirmish } from "../rulesets/skill-based/skirmish.ts";
import { duel } from "../support/duel.ts";
import { contextOf, resolve } from "../support/engine.ts";
import { armed, player, ship } from "../support/fleet.ts";
import { fight, type Table } from "../support/table.ts";

const due = ({ battle }: Table) => AUTOPILOTS.selfFlyingDue(contextOf(battle));

/** Plays commands with seeded dice, and gives their types. */
function run(table: Table, source) {
  const { battle, commands } = resolve(table.battle, source, seededDice(3), GM);
  table.battle = battle;
  return commands.map(({ type }) => type);
}

const fly = (table: Table, id: string) =>
  run(table, (context) => AUTOPILOTS.turn(context, { type: "autopilot", ship: id }));

describe("a self-flying ship that the marker is moved back to", () => {
  test("waits there, does not play that turn again, and plays its next", () => {
    const table = duel({}, armed("accelerator"));
    table.play({ type: "delegate", ship: "squid", on: true });
    table.endTurn();
    expect(fly(table, "squid")).toContain("fire");
    table.play({ type: "stepBack" });
    table.play({ type: "addCondition", ship: "wasp", kind: "note" });
    expect([table.battle.order, due(table)]).toMatchObject([{ round: 1, active: "squid" }, undefined]);
    expect(fly(table, "squid")).toEqual(["endTurn"]);
    table.endTurn();
    expect(due(table)).toBe("squid");
    expect(fly(table, "squid")).toContain("fire");
  });

  test("waits in a galleon battle too, and fires nothing in a round that is over", () => {
    const table = new Fight();
    table.play({ type: "delegate", ship: "b", on: true });
    fly(table, "b");
    table.begin("b", "a");
    expect(fly(table, "b")).toContain("carryOut");
    table.play({ type: "stepBack" });
    expect([table.battle.order.active, due(table)]).toEqual(["b", undefined]);
    run(table, { type: "endRound" });
    expect(due(table)).toBe("b");
    fly(table, "b");
    table.play({ type: "stepBack", wholeRound: true });
    table.begin("b", "a");
    expect([table.battle.order.round, fly(table, "b")]).toEqual([1, ["endTurn"]]);
  });
});

describe("a side's switch", () => {
  const fleet = () =>
    fight([
      ship("ours", { side: "us", played: true }),
      ship("escort", { side: "us" }),
      ship("lone", { played: true }),
    ]);
  const ALL = { type: "delegate", ship: "ours", on: true, wholeSide: true } as const;

  test("leaves the ships that players are aboard, and shows as on without them", () => {
    const table = fleet();
    table.play(ALL);
    expect(table.battle.selfFlying).toEqual(["escort"]);
    expect(sidesOf({ ...contextOf(table.battle), t })).toMatchObject([
      { key: "us", switchable: true, selfFlying: true },
      { key: "lone", switchable: false },
    ]);
    expect(table.refused({ ...ALL, ship: "lone" })).toBe("playersAboard");
  });

  test("hands over a player's own ships when that player asks", () => {
    const table = fleet();
    table.play(ALL, [], player("ours"));
    expect(table.battle.selfFlying).toEqual(["ours"]);
  });
});

describe("a ship that flees on autopilot with no map", () => {
  function fleeing() {
    const table = skirmish({ position: null }, { position: null, played: true });
    table.play({ type: "stance", ship: "wasp", stance: "flee" });
    expect(fly(table, "wasp")).toEqual(["flee", "throttle", "endTurn"]);
    return table;
  }

  /** The round in which the wasp leaves, or undefined if it has not by the end of round 4. */
  function leavesIn(table: Table) {
    while (table.battle.order.round <= 4) {
      const { active, round } = table.battle.order;
      if (active !== "wasp") run(table, { type: "endTurn" });
      else if (fly(table, "wasp").includes("leave")) return round;
    }
  }

  test("leaves after a whole round in which nobody gave chase", () => {
    expect(leavesIn(fleeing())).toBe(3);
  });

  test("can be pursued, and then stays", () => {
    const table = fleeing();
    table.play({ type: "pursue", ship: "squid", target: "wasp", hexes: 20 }, [], player("squid"));
    expect(leavesIn(table)).toBeUndefined();
  });
});
