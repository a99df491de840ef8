import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/seeded.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { compartments, isAdrift, isDisabled } from "../../../src/rulesets/galleon/modules.ts";
import { resolve } from "../../support/engine.ts";
import { Fight, inLine, SHOT } from "./fleet.ts";
import { anyPlan } from "./random.ts";

const OIL = { states: { cargo: { flammable: true } } };

test.each([
  [9, 1, false],
  [10, 0, true],
  [15, 0, true],
])("a Helm of 10 that takes %i has %i left, and nothing spills over", (points, left, adrift) => {
  const fight = new Fight();
  fight.damage("a", "helm", points);
  expect(fight.plan("a")).toEqual([left, 8, 9, 8, 6]);
  expect([isAdrift(fight.battle.galleons.a), fight.all("adrift").length > 0]).toEqual([adrift, adrift]);
});

test("a ship is disabled when its Helm and every Weapons Deck are out", () => {
  const fight = new Fight();
  fight.damage("a", "helm", 10);
  fight.damage("a", "deckA", 8, [10]);
  expect(isDisabled(fight.battle.galleons.a)).toBe(false);
  fight.damage("a", "deckB", 8, [10]);
  expect(fight.the("adrift").disabled).toBe(true);
});

describe("a wrecked Weapons Deck", () => {
  test("explodes on a 2, for one d10 to each neighbour", () => {
    const fight = new Fight();
    fight.damage("a", "deckA", 8, [2, 6]);
    expect(fight.plan("a")).toEqual([4, 0, 3, 8, 6]);
  });

  test("does not explode on a 3", () => {
    const fight = new Fight();
    fight.damage("a", "deckA", 8, [3]);
    expect(fight.plan("a")).toEqual([10, 0, 9, 8, 6]);
  });

  test("sets off the next, and the chain stops after four dice", () => {
    const fight = new Fight({ modules: inLine({ one: ["weapons-deck", 8], two: ["weapons-deck", 8] }) });
    fight.damage("a", "one", 8, [1, 8, 2, 5]);
    expect(fight.plan("a")).toEqual([0, 0]);
    expect(fight.all("ammunition")).toMatchObject([
      { module: "one", blast: 8 },
      { module: "two", blast: 5 },
    ]);
  });

  test("reaches across an edge, and not across a corner", () => {
    const at = (row, column) => ({ name: "", kind: "craft-shop", row, column });
    const modules = { deck: { ...at(1, 1), kind: "weapons-deck" }, edge: at(0, 1), corner: at(0, 0) };
    const fight = new Fight({ modules });
    fight.damage("a", "deck", 6, [1, 2]);
    expect(fight.plan("a")).toEqual([0, 4, 6]);
  });

  test("is checked again after a repair, unless it has exploded", () => {
    const fight = new Fight();
    for (const faces of [[3], [1, 1], []]) {
      fight.set("a", "deckA", { hitPoints: 1 });
      fight.damage("a", "deckA", 1, faces);
    }
    expect(fight.plan("a")).toEqual([9, 0, 8, 8, 6]);
  });

  test("loses the shot that it declared, even if it is mended in time", () => {
    const fight = new Fight();
    fight.declare("b", [{ kind: "fire", weapon: "gunB", target: "a" }]);
    fight.act([{ ...SHOT, weapon: "gunB", module: "deckB" }], [11, 8, 10]);
    expect(fight.plan("b")).toEqual([10, 8, 9, 0, 6]);
    fight.endTurn();
    fight.set("b", "deckB", { hitPoints: 1 });
    expect(fight.refused({ type: "carryOut", ship: "b", action: 1 })).toBe("Galleon.lost");
  });
});

describe("a wrecked Cargo Hold", () => {
  test.each([
    ["catches fire on a 5", OIL, [5], true],
    ["does not on a 6", OIL, [6], false],
    ["rolls nothing if its cargo is not flammable", {}, [], false],
  ])("%s", (_, figures, faces, burning) => {
    const fight = new Fight(figures);
    fight.damage("a", "cargo", 9, faces);
    expect(fight.module("a", "cargo").state.burning).toBe(burning);
    expect(fight.plan("a")).toEqual([10, 8, 0, 8, 6]);
  });

  test("burns its neighbours as each round ends, until the crew put it out", () => {
    const fight = new Fight(OIL);
    fight.damage("a", "cargo", 9, [5]);
    fight.endRound([3]);
    expect(fight.plan("a")).toEqual([10, 5, 0, 5, 6]);
    fight.endRound([4]);
    expect(fight.plan("a")).toEqual([10, 1, 0, 1, 6]);
    fight.act([{ kind: "douse", module: "cargo" }], [13]);
    fight.endRound();
    expect(fight.plan("a")).toEqual([10, 1, 0, 1, 6]);
  });

  test("goes on burning through a repair, and is not checked again meanwhile", () => {
    const fight = new Fight(OIL);
    fight.damage("a", "cargo", 9, [5]);
    fight.act([{ kind: "repair", module: "cargo" }], [20, 20]);
    fight.damage("a", "cargo", 1);
    expect(fight.module("a", "cargo").state.burning).toBe(true);
  });

  test("spreads by wrecking another, which burns from the next round", () => {
    const modules = inLine({ cargo: ["cargo-hold", 6], next: ["cargo-hold", 2], helm: ["helm", 9] });
    const fight = new Fight({
      modules,
      states: { cargo: { damage: 6, burning: true }, next: { flammable: true } },
    });
    fight.endRound([2, 1]);
    expect(fight.plan("a")).toEqual([0, 0, 9]);
    fight.endRound([6, 4]);
    expect(fight.plan("a")).toEqual([0, 0, 5]);
  });
});

test("any chain of explosions on any plan ends, with no module below 0 or over its repair limit", () => {
  let longest = 0;
  const chain = fc.property(anyPlan, fc.integer(), (plan, seed) => {
    const random = seededDice(seed);
    // Every wreck goes off, and every repair succeeds.
    const loaded = { ammunition: 1, cargo: 1, check: 20 };
    const dice = (sides, purpose) => loaded[purpose] ?? random(sides, purpose);
    let { battle } = new Fight({ ...plan, crew: 100 });
    const blasts: string[] = [];
    const play = (command) => {
      const outcome = resolve(battle, command, dice, GM);
      if ("refused" in outcome) return;
      battle = outcome.battle;
      const chained = outcome.events.filter(({ type }) => type === "ammunition").map(({ module }) => module);
      blasts.push(...chained);
      longest = Math.max(longest, chained.length);
      for (const { state, max } of compartments(battle.galleons.a)) {
        expect(max - state.damage).toBeGreaterThanOrEqual(0);
        expect(state.repaired * 3).toBeLessThanOrEqual(max);
      }
    };
    for (let round = 0; round < 4; round++) {
      play({ type: "damageModule", ship: "a", damage: "2d10" });
      for (const module of Object.keys(plan.modules))
        play({ type: "declare", ship: "a", actions: Array(2).fill({ kind: "repair", module }) });
      play({ type: "rollInitiative", ships: ["a", "b"], dice: { initiative: [20, 1] } });
      play({ type: "carryOut", ship: "a" });
      play({ type: "endRound" });
    }
    expect(new Set(blasts).size, "each deck explodes once").toBe(blasts.length);
  });
  fc.assert(chain, { seed: 6, numRuns: 80 });
  expect(longest).toBeGreaterThan(4);
});
