import { describe, expect, test } from "vitest";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, hull } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";

describe("a threat", () => {
  test("is confirmed by a second hit, which need not be in the threat range", () => {
    const table = duel(armed("heavy ballista"));
    table.play(FIRE, [19, 11, 7, 2]);
    expect(table.the("attack")).toMatchObject({ confirmation: { total: 14 }, critical: true });
    expect(table.the("critical").effect).toBe("holed");
    expect(table.hull("squid")).toBe(96);
  });

  test("that is not confirmed is an ordinary hit", () => {
    const table = duel(armed("heavy ballista"));
    table.play(FIRE, [19, 10, 2]);
    expect(table.the("attack")).toMatchObject({ confirmation: { total: 13 }, hit: true, critical: false });
    expect(table.hull("squid")).toBe(96);
  });

  test("on a natural 20 hits any armour, but must still be confirmed", () => {
    const table = duel(armed("great bombard"), { armourRating: -5 });
    table.play(FIRE, [20, 19, 7, 5]);
    expect(table.the("attack")).toMatchObject({ roll: { total: 21 }, hit: true, critical: false });
    expect(table.hull("squid")).toBe(88);
  });

  test("must hit", () => {
    const table = duel(armed("great bombard"), { armourRating: -5 });
    table.play(FIRE, [19]);
    expect(table.the("attack")).toMatchObject({ hit: false, confirmation: null });
  });
});

describe("greek fire aboard the target", () => {
  const projectors = { weapons: { a: weapon("greek fire projector"), b: weapon("greek fire projector") } };

  test.each([
    ["medium ballista", 19],
    ["heavy ballista", 18],
    ["heavy catapult", 17],
  ] as const)("widens a threat by 1, however much there is: a %s threatens from %i", (name, from) => {
    const confirmationAt = (face: number) => {
      const table = duel(armed(name), projectors);
      table.play({ ...FIRE, dice: { attack: [face], confirmation: [1], damage: [1, 1] } });
      return table.the("attack").confirmation;
    };
    expect(confirmationAt(from)).not.toBeNull();
    expect(confirmationAt(from - 1)).toBeNull();
  });

  test("gives no threat to a weapon that has none", () => {
    const table = duel(armed("light ballista"), projectors);
    table.play({ ...FIRE, at: "hull" }, [20]);
    expect(table.the("attack").confirmation).toBeNull();
  });

  test("does not widen a threat against people", () => {
    const table = duel(armed("medium ballista"), projectors);
    table.play({ ...FIRE, at: "crew" }, [1, 19, 1, 1, 1]);
    expect(table.the("attack").confirmation).toBeNull();
  });
});

describe("the critical table", () => {
  test.each([
    [1, [1, 4], 9],
    [9, [1, 2, 4], 13],
    [18, [1, 2, 4], 13],
  ])("row %i rolls damage afresh, each time with its bonus", (row, d4s, damage) => {
    const table = duel(armed("heavy ballista"));
    table.play(FIRE, [19, 11, row, ...d4s]);
    expect(table.hull("squid")).toBe(100 - damage);
  });

  test.each([
    ["deck-casualty", [2, 6, 13]],
    ["interior-casualty", [3]],
    ["shaken", [4, 10, 15]],
    ["weapon-damaged", [5, 14]],
    ["holed", [7, 16]],
    ["maneuver-loss", [8, 17]],
    ["fire", [11]],
    ["speed-loss", [12, 19]],
    ["shock", [20]],
  ])("gives %s on %j", (effect, rows) => {
    for (const row of rows) {
      const table = duel(armed("light catapult"), armed("light ballista"));
      const rest = { damage: [1, 1, 1], choice: [1], check: [20], save: [20], duration: [1] };
      table.play({ ...FIRE, dice: rest }, [20, 20, row]);
      expect(table.the("critical")).toMatchObject({ effect, movedUp: false });
    }
  });

  test("a result that cannot apply moves up to the next row that can", () => {
    const table = duel(armed("light catapult"));
    table.play(FIRE, [20, 20, 5, 1]);
    expect(table.the("critical")).toMatchObject({ effect: "holed", movedUp: true });
  });

  test("20 wraps to 1", () => {
    const table = duel(armed("light catapult"), { posts: { helm: {} } });
    table.play(FIRE, [20, 20, 20, 1, 2]);
    expect(table.the("critical")).toMatchObject({ effect: "double", movedUp: true });
  });

  test("the GM's own table is used, and a row with no effect only shows its text", () => {
    const rows = [
      { upTo: 3, effect: "fire", text: "" },
      { upTo: 6, effect: null, text: "The cat is loose" },
    ] as const;
    const table = duel(armed("light catapult"), {}, { criticalTable: { formula: "1d6", rows: [...rows] } });
    table.play(FIRE, [20, 20, 4, 1]);
    expect(table.the("critical")).toMatchObject({ effect: null, text: "The cat is loose" });
    expect(table.conditions("squid")).toEqual([]);
  });
});

describe("falling to half hull", () => {
  const blast = (points: number) =>
    ({ type: "harm", target: "squid", name: "Blast", damage: `${points * 10}` }) as const;

  test("earns a critical roll at exactly half, whatever did the damage", () => {
    const table = duel({}, hull(20));
    table.play(blast(9));
    table.play(blast(1), [7]);
    expect(table.the("critical")).toMatchObject({ cause: "halfHull", effect: "holed" });
  });

  test("only once a battle", () => {
    const table = duel({}, hull(20));
    table.play(blast(10), [7]);
    table.edit((battle) => (table.ship("squid", battle).hull.value = 20));
    table.play(blast(10));
    expect(table.all("critical")).toEqual([]);
  });

  test("cannot multiply damage", () => {
    const table = duel({}, hull(20));
    table.play(blast(10), [18, 3]);
    expect(table.the("critical")).toMatchObject({ effect: "speed-loss", movedUp: true });
    expect(table.hull("squid")).toBe(10);
  });

  test("deals 2d6 to a casualty when no heavy weapon is behind it", () => {
    const table = duel({}, { ...hull(20), posts: { deck: { hands: 1 } } });
    const { dice } = table.play(blast(10), [2, 1, 2]);
    expect(dice.map(({ sides }) => sides)).toEqual([20, 6, 6]);
    expect(table.the("wound")).toMatchObject({ lost: 3, left: 3 });
  });

  test("is skipped for a ship that is wrecked, which is defeated with its crew alive", () => {
    const table = duel({}, { ...hull(20), ...armed("light catapult") });
    table.play(blast(25));
    expect(table.the("wrecked").ship.id).toBe("squid");
    expect(table.ship("squid")).toMatchObject({
      hull: { value: 0 },
      slot: { defeated: true },
      posts: { helm: { hands: 1 }, gun: { hands: 1 } },
    });
    expect(table.refused({ ...FIRE, ship: "squid", target: "wasp" })).toBe("wrecked");
  });
});
