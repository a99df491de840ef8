import { describe, expect, test } from "vitest";
import { sum } from "../../../src/engine/dice/d20.ts";
import { duel, FIRE, VOLLEY } from "../../support/duel.ts";
import { armed, at, hull } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";

describe("a shot at the hull", () => {
  test.each([
    [10, 10],
    [6, 14],
    [0, 20],
    [-5, 25],
  ])("an old Armour Rating of %i becomes %i", (armourRating, defence) => {
    const table = duel(armed("medium ballista"), { armourRating });
    table.play(FIRE, [2]);
    expect(table.the("attack").defence).toBe(defence);
  });

  test("hits when it equals the Armour Rating", () => {
    const table = duel(armed("medium ballista"));
    table.play(FIRE, [8, 2]);
    expect(table.the("attack")).toMatchObject({ roll: { total: 14 }, hit: true });
    expect(table.hull("squid")).toBe(98);
  });

  test("misses when it is one short", () => {
    const table = duel(armed("medium ballista"));
    table.play(FIRE, [7]);
    expect(table.the("attack")).toMatchObject({ roll: { total: 13 }, hit: false });
    expect(table.hull("squid")).toBe(100);
  });

  test("misses on a natural 1, whatever the bonus", () => {
    const table = duel(armed("medium ballista"));
    table.play({ ...FIRE, modifier: 30 }, [1]);
    expect(table.the("attack")).toMatchObject({ roll: { total: 37 }, hit: false });
  });

  test("uses faces typed by hand before it rolls, and records both", () => {
    const { dice } = duel(armed("medium ballista")).play({ ...FIRE, dice: { attack: [12] } }, [3]);
    expect(dice).toEqual([
      { sides: 20, face: 12, purpose: "attack" },
      { sides: 3, face: 3, purpose: "damage" },
    ]);
  });

  test("refuses a typed face that the die does not have", () => {
    const refusal = duel(armed("medium ballista")).refusal({ ...FIRE, dice: { attack: [12], damage: [4] } });
    expect(refusal).toEqual({ refused: "badFace", values: { face: 4, sides: 3 } });
  });
});

describe("range and arc", () => {
  test.each([
    ["medium ballista", 4, 6],
    ["medium ballista", 5, 4],
    ["medium ballista", 8, -2],
    ["greek fire projector", 1, 4],
    ["greek fire projector", 2, 2],
  ] as const)("each hex past the listed range costs 2: a %s at %i hexes has %i", (name, hexes, bonus) => {
    const table = duel(armed(name), { position: at(0, hexes) });
    table.play(FIRE, [1]);
    expect(sum(table.the("attack").modifiers)).toBe(bonus);
  });

  test.each([
    ["medium ballista", 9],
    ["greek fire projector", 3],
  ] as const)("twice the listed range is the limit: a %s cannot reach %i hexes", (name, hexes) => {
    expect(duel(armed(name), { position: at(0, hexes) }).refused(FIRE)).toBe("outOfRange");
  });

  test("a catapult cannot fire into its own hex", () => {
    expect(duel(armed("light catapult"), { position: at(0, 0) }).refused(FIRE)).toBe("tooClose");
  });

  const aftBallista = { weapons: { gun: weapon("medium ballista", ["aft"]) } };

  test("a weapon fires only into its own arcs", () => {
    expect(duel(aftBallista).refused(FIRE)).toBe("outOfArc.fore");
  });

  test("the ship's own hex is in every arc", () => {
    const table = duel(aftBallista, { position: at(0, 0) });
    table.play(FIRE, [2]);
    expect(table.the("shot").hexes).toBe(0);
  });

  test("off the map the shooter declares range and arc", () => {
    const table = duel({ ...aftBallista, position: null }, { position: null });
    expect(table.refused(FIRE)).toBe("noBearing");
    expect(table.refused({ ...FIRE, declared: { hexes: 5, arc: "port" } })).toBe("outOfArc.port");
    table.play({ ...FIRE, declared: { hexes: 5, arc: "aft" } }, [2]);
    expect(sum(table.the("attack").modifiers)).toBe(4);
  });

  test("the map outranks what is declared", () => {
    expect(duel(aftBallista).refused({ ...FIRE, declared: { hexes: 1, arc: "aft" } })).toBe("outOfArc.fore");
  });
});

describe("a weapon's crew", () => {
  test.each([
    ["heavy catapult", 5, 0, 4],
    ["heavy catapult", 5, 2, 2],
    ["heavy catapult", 5, 4, 0],
    ["heavy catapult", 5, 5, -1],
    ["light ballista", 1, 1, 4],
    ["heavy ballista", 4, 4, -1],
  ] as const)(
    "costs 1 a novice, and at least 4 if all are: a %s with %i hands, %i of them novices, has %i",
    (name, hands, novices, bonus) => {
      const table = duel(armed(name, { hands, novices }));
      table.play({ ...FIRE, at: "hull" }, [1]);
      expect(sum(table.the("attack").modifiers)).toBe(bonus);
    },
  );

  test.each([
    [false, 4],
    [true, 2],
  ])("two short, with the penalty for empty posts %s, has %i", (shortCrewPenalty, bonus) => {
    const table = duel(armed("heavy catapult", { hands: 3 }), {}, { options: { shortCrewPenalty } });
    table.play(FIRE, [1]);
    expect(sum(table.the("attack").modifiers)).toBe(bonus);
  });

  test("must have someone in it to fire", () => {
    expect(duel(armed("light catapult", { hands: 0 })).refused(FIRE)).toBe("noCrew");
  });
});

describe("a volley", () => {
  const battery = {
    weapons: {
      first: weapon("medium ballista", ["fore"]),
      stern: weapon("medium ballista", ["aft"]),
      second: weapon("light catapult"),
    },
  };

  test("fires every weapon that bears", () => {
    const table = duel(battery);
    table.play(VOLLEY, [10, 3, 10, 2]);
    expect(table.all("shot").map((shot) => shot.weapon)).toEqual(["medium ballista", "light catapult"]);
    expect(table.hull("squid")).toBe(95);
    expect(table.refused(VOLLEY)).toBe("nothingBears");
  });

  test("stops at a wreck", () => {
    const table = duel(battery, hull(3));
    table.play(VOLLEY, [10, 3]);
    expect(Object.keys(table.ship("wasp").loading)).toEqual(["first"]);
    expect(table.refused(VOLLEY)).toBe("targetWrecked");
  });
});

describe("the moment to fire", () => {
  const RETURN_FIRE = { ...FIRE, ship: "squid", target: "wasp" };

  test("out of turn, it comes once the active ship has begun to move", () => {
    const table = duel({}, armed("medium ballista"));
    expect(table.refused(RETURN_FIRE)).toBe("holdFire");
    table.play({ type: "steer", ship: "wasp", steps: ["port"] });
    table.play(RETURN_FIRE, [10, 1]);
    expect(table.hull("wasp")).toBe(99);
  });

  test("off the map, it lasts the active ship's whole turn", () => {
    const table = duel({ position: null }, { ...armed("medium ballista"), position: null });
    table.play({ ...RETURN_FIRE, declared: { hexes: 1, arc: "fore" } }, [10, 1]);
    expect(table.hull("wasp")).toBe(99);
  });

  test("a ship can fire partway through its own move and sail on", () => {
    const table = duel(armed("medium ballista"), { position: at(0, 9) });
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    table.play(FIRE, [2]);
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    expect(table.ship("wasp").position).toEqual(at(0, 2));
  });

  test("never at the ship itself", () => {
    expect(duel(armed("medium ballista")).refused({ ...FIRE, target: "wasp" })).toBe("ownShip");
  });
});
