import { describe, expect, test } from "vitest";
import { isAdrift, repairLeft } from "../../../src/rulesets/galleon/modules.ts";
import { repairLimit } from "../../../src/rulesets/galleon/tables.ts";
import { person, player } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";
import { Fight, galleon } from "./fleet.ts";

const REPAIR = { kind: "repair", module: "helm" };

/** The Helm is out, and the Craft Shop has so many hit points. */
function wreck(shop: number, more = {}) {
  return { states: { helm: { damage: 10 }, shop: { damage: 6 - shop } }, ...more };
}

describe("a repair in combat", () => {
  test("restores 1 hit point at DC 15, however high the roll", () => {
    const fight = new Fight(wreck(0));
    fight.declare("a", [REPAIR, REPAIR, REPAIR]);
    fight.begin("a", "b");
    const after = [13, 12, 20].map((face, index) => {
      fight.play({ type: "carryOut", ship: "a", action: index + 1 }, [face]);
      return fight.plan("a")[0];
    });
    expect(after).toEqual([1, 1, 2]);
    expect(repairLeft(fight.module("a", "helm"))).toBe(1);
  });

  test.each([
    ["takes the better of two dice while the Craft Shop has 1 hit point", 1, [4, 13], 1],
    ["has one die when the Craft Shop is out", 0, [4], 0],
  ])("%s", (_, shop, faces, helm) => {
    const fight = new Fight(wreck(shop));
    fight.act([REPAIR], faces);
    expect(fight.plan("a")[0]).toBe(helm);
  });

  test("is limited to a third of the module, rounded down", () => {
    expect([12, 10, 9, 8, 3, 2].map(repairLimit)).toEqual([4, 3, 3, 2, 1, 0]);
    const fight = new Fight(wreck(0));
    fight.act(Array(4).fill(REPAIR), [20, 20, 20]);
    expect(fight.plan("a")[0]).toBe(3);
    fight.endRound();
    expect(fight.whyNot("a", REPAIR)).toBe("Galleon.repairLimit");
  });

  test("puts a Helm back to work, and new damage does not refill the limit", () => {
    const fight = new Fight(wreck(0));
    const now = () => [isAdrift(fight.battle.galleons.a), repairLeft(fight.module("a", "helm"))];
    fight.act([REPAIR], [13]);
    expect(now()).toEqual([false, 2]);
    fight.damage("a", "helm", 1);
    expect(now()).toEqual([true, 2]);
  });

  test("never goes above the maximum", () => {
    const fight = new Fight({ states: { helm: { damage: 1 } } });
    fight.act([REPAIR, REPAIR], [20, 20]);
    expect(fight.refused({ type: "carryOut", ship: "a", action: 2 })).toBe("Galleon.undamaged");
  });

  test("uses the skill that the GM picks", () => {
    const people = [person("ada", { skills: { strength: 7, technology: 1 } })];
    const fight = new Fight(wreck(0, { posts: { deck: { named: ["ada"] } } }), {}, { people });
    fight.act([{ ...REPAIR, by: "ada" }], [8]);
    expect(fight.the("damageControl").roll.total).toBe(9);
    fight.endRound();
    expect(
      fight.refused({ type: "setModule", ship: "a", module: "helm", skill: "strength" }, player("a")),
    ).toBe("gmOnly");
    fight.set("a", "helm", { skill: "strength" });
    fight.act([{ ...REPAIR, by: "ada" }], [8]);
    expect(fight.plan("a")[0]).toBe(1);
  });

  test("has its limit afresh once the battle ends", () => {
    const fight = new Fight(wreck(0));
    fight.act([REPAIR], [13]);
    fight.play({ type: "standDown", ships: ["a"] });
    expect([fight.plan("a")[0], repairLeft(fight.module("a", "helm"))]).toEqual([1, 3]);
  });
});

test("the rest is repaired after the battle, by an amount or in full", () => {
  expect(new Fight(wreck(0)).refused({ type: "refit", ship: "a" })).toBe("dockInBattle");
  const states = { helm: { damage: 10 }, cargo: { damage: 9, burning: true } };
  const port = new Table([], { ruleset: "galleon", galleons: [galleon("a", { states })] });
  expect(port.refused({ type: "refit", ship: "a" }, player("a"))).toBe("gmOnly");
  port.play({ type: "refit", ship: "a", module: "helm", points: 7 });
  expect(port.battle.galleons.a.states).toMatchObject({
    helm: { damage: 3 },
    cargo: { damage: 9, burning: true },
  });
  port.play({ type: "refit", ship: "a" });
  expect(port.battle.galleons.a.states).toMatchObject({
    helm: { damage: 0 },
    cargo: { damage: 0, burning: false },
  });
  expect(port.refused({ type: "refit", ship: "a" })).toBe("nothingToRepair");
});
