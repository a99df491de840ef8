import { describe, expect, test } from "vitest";
import { person } from "../../support/fleet.ts";
import { course, Fight, SHOT, weapon } from "./fleet.ts";

const WHOLE = [10, 8, 9, 8, 6];

describe("an ordinary shot", () => {
  test("hits on 12, and only then does a d5 pick the module", () => {
    const fight = new Fight();
    fight.declare("a", [SHOT]);
    fight.begin("a", "b");
    const { dice } = fight.play({ type: "carryOut", ship: "a", action: 1 }, [9, 3, 4]);
    expect(dice.map(({ sides }) => sides)).toEqual([20, 5, 6]);
    expect(fight.plan("b")).toEqual([10, 8, 5, 8, 6]);
  });

  test("leaves wrecks and sheltered modules out of the draw", () => {
    const fight = new Fight();
    fight.set("b", "helm", { sheltered: true });
    fight.set("b", "cargo", { hitPoints: 0 });
    fight.act([SHOT], [9, 2, 4]);
    expect(fight.the("moduleDrawn").among).toEqual(["deckA", "deckB", "shop"]);
    expect(fight.plan("b")).toEqual([10, 8, 0, 4, 6]);
  });

  test("does nothing when no working module is exposed", () => {
    const fight = new Fight();
    for (const module of ["helm", "deckA", "cargo", "deckB", "shop"])
      fight.set("b", module, { sheltered: true });
    fight.act([SHOT], [20]);
    expect(fight.the("moduleDrawn").face).toBeNull();
    expect(fight.plan("b")).toEqual(WHOLE);
  });

  test("adds a named gunner's bonus, the weapon's and the GM's", () => {
    const fight = new Fight(
      { posts: { gunA: { named: ["ada"] } }, weapons: { gunA: { ...weapon("1d6"), bonus: 1 } } },
      {},
      { people: [person("ada", { baseAttack: 4, gunnery: 2 })] },
    );
    fight.declare("a", [{ ...SHOT, by: "ada" }]);
    fight.begin("a", "b");
    fight.play({ type: "carryOut", ship: "a", action: 1, modifier: -3 }, [7]);
    expect(fight.the("gunfire")).toMatchObject({ roll: { total: 11 }, hit: false });
  });
});

describe("a called shot", () => {
  test("hits its module at -2, with no die to pick it", () => {
    const fight = new Fight();
    fight.act([{ ...SHOT, module: "helm" }], [11, 4]);
    expect(fight.plan("b")).toEqual([6, 8, 9, 8, 6]);
  });

  test("misses everything, even if it would have hit uncalled", () => {
    const fight = new Fight();
    fight.act([{ ...SHOT, module: "helm" }], [10]);
    expect(fight.the("gunfire").roll.total).toBe(11);
    expect(fight.plan("b")).toEqual(WHOLE);
  });

  test("needs a module that is exposed and working", () => {
    const fight = new Fight();
    fight.set("b", "helm", { sheltered: true });
    fight.set("b", "shop", { hitPoints: 0 });
    const reasons = ["helm", "shop", "keel"].map((module) => fight.whyNot("a", { ...SHOT, module }));
    expect(reasons).toEqual(["Galleon.sheltered", "Galleon.alreadyOut", "Galleon.noSuchModule"]);
  });
});

describe("a weapon", () => {
  test("cannot be declared if the GM says that it does not bear, or at a friend", () => {
    const fight = new Fight({ side: "blue" }, { side: "blue" });
    expect(fight.whyNot("a", SHOT)).toBe("Galleon.notEnemy");
    fight.set("a", "deckA", { masked: true });
    expect(fight.whyNot("a", SHOT)).toBe("Galleon.masked");
  });

  test("may be declared one step out of range, and fires once the helm has closed", () => {
    const fight = new Fight({ weapons: { gunA: weapon("1d6", 0, 3) } });
    fight.setDistance(5);
    expect(fight.whyNot("a", SHOT)).toBe("Galleon.outOfRange");
    fight.setDistance(4);
    fight.declare("a", [SHOT, course("close")]);
    fight.begin("a", "b");
    expect(fight.refused({ type: "carryOut", ship: "a", action: 1 })).toBe("Galleon.outOfRange");
    fight.play({ type: "carryOut", ship: "a" }, [15, 5, 9, 1, 4]);
    expect([fight.track().distance, fight.plan("b")[0]]).toEqual([3, 6]);
  });

  test("has no range in a battle without chase rolls", () => {
    const fight = new Fight(
      { weapons: { gunA: weapon("1d6", 5, 6) } },
      {},
      { options: { chaseRolls: false } },
    );
    expect(fight.whyNot("a", course("close"))).toBe("Galleon.noChase");
    fight.act([SHOT], [9, 1, 4]);
    expect(fight.plan("b")[0]).toBe(6);
  });
});

test("a grappling line holds the distance at 0 until one action cuts it", () => {
  const fight = new Fight({ weapons: { gunA: weapon("0", 0, 1, true) } });
  fight.setDistance(1);
  fight.declare("b", [course("open")]);
  fight.act([SHOT], [9]);
  fight.endRound();
  expect(fight.track()).toMatchObject({ distance: 0, grappled: true });
  expect(fight.plan("b")).toEqual(WHOLE);

  fight.declare("b", [course("open"), { kind: "cut", target: "a" }]);
  fight.begin("b", "a");
  fight.play({ type: "carryOut", ship: "b" }, [15, 5]);
  expect(fight.track()).toMatchObject({ distance: 1, grappled: false });
});
