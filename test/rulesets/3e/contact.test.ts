import { describe, expect, test } from "vitest";
import { duel, RAM } from "../../support/duel.ts";
import { armed, at, hull, person, type ShipFigures } from "../../support/fleet.ts";

describe("a shear", () => {
  const SHEAR = { ...RAM, shear: true };
  const shearing = (squid: ShipFigures = {}) => {
    const ada = person("ada", { baseAttack: 4, feats: [{ kind: "ramming-focus" }] });
    return duel({ posts: { helm: { named: ["ada"] } } }, squid, { people: [ada] });
  };

  test("does no hull damage, and costs the target a class until it is mended", () => {
    const table = shearing();
    table.play(SHEAR, [10]);
    table.endRounds(12);
    expect(table.hull("squid")).toBe(100);
    expect(table.handling("squid").maneuverClass).toBe("D");
  });

  test.each([
    [
      [10, 7],
      ["sheared", "holed"],
    ],
    [[9], ["sheared"]],
  ])("threatens on a 20, with no help from Ramming Focus: then %j gives %j", (faces, conditions) => {
    const table = shearing();
    table.play(SHEAR, [20, ...faces]);
    expect(table.conditions("squid")).toEqual(conditions);
  });

  test("threatens on 19 against a ship with greek fire", () => {
    const table = shearing(armed("greek fire projector"));
    table.play(SHEAR, [19, 10, 7]);
    expect(table.the("attack").critical).toBe(true);
  });
});

describe("an accidental crash", () => {
  const COLLIDE = { type: "collide", ship: "wasp", target: "squid", closing: 2 } as const;
  const steeredByAda = (figures: ShipFigures) =>
    duel(
      { posts: { helm: { named: ["ada"] } }, ...figures },
      {},
      { people: [person("ada", { saves: { reflex: 3 } })] },
    );

  test.each([
    ["A", 8, true],
    ["B", 10, true],
    ["C", 12, true],
    ["D", 14, true],
    ["E", 16, false],
    ["F", 18, false],
  ] as const)("at MC %s is a Reflex save at DC %i, and a 14 avoids it: %s", (maneuverClass, dc, avoided) => {
    const table = steeredByAda({ maneuverClass });
    table.play(COLLIDE, [11]);
    expect(table.the("checks").dc).toBe(dc);
    expect([table.hull("wasp"), table.hull("squid")]).toEqual(avoided ? [100, 100] : [94, 97]);
  });

  test("goes by the ship's present MC", () => {
    const table = steeredByAda({ crew: { min: 5 } });
    table.play(COLLIDE, [20]);
    expect(table.the("checks").dc).toBe(14);
  });

  test("has no save without a helmsman", () => {
    const table = duel({ posts: { helm: {} } });
    table.play(COLLIDE);
    expect(table.hull("wasp")).toBe(94);
  });
});

describe("grappling", () => {
  const GRAPPLE = { type: "grapple", ship: "wasp", target: "squid" } as const;
  const CUT = { type: "cutLines", ship: "squid", condition: "c1" } as const;

  /** DC 10, and 21 tons need three lines. */
  const alongside = (squid: ShipFigures = {}) =>
    duel(
      { speed: 1, posts: { deck: { hands: 4 } } },
      { speed: 3, tons: 21, position: at(0, 0), posts: { deck: { hands: 1 } }, ...squid },
    );

  test("needs the same hex", () => {
    expect(alongside({ position: at(0, 1) }).refused(GRAPPLE)).toBe("notAlongside");
  });

  test("is rolled against 8 + the difference in speeds, and a line per 10 tons stops both ships", () => {
    const table = alongside();
    table.play(GRAPPLE, [10, 10, 10, 9]);
    expect(table.the("lines")).toMatchObject({ lines: 3, needed: 3 });
    expect([table.ship("wasp").speed, table.ship("squid").speed]).toEqual([0, 0]);
    table.endTurn();
    expect(table.refused({ type: "steer", ship: "squid", steps: ["ahead"] })).toBe("grappled");
  });

  test("too few lines part, and there is one throw a turn", () => {
    const table = alongside();
    table.play({ ...GRAPPLE, throwers: 2 }, [20, 20]);
    expect(table.conditions("squid")).toEqual([]);
    expect(table.refused(GRAPPLE)).toBe("thrownAlready");
  });

  test("can take hold of a wreck", () => {
    const table = alongside(hull(0, 10));
    table.play(GRAPPLE, [9, 9, 9, 9]);
    expect(table.conditions("squid")).toEqual(["grappled"]);
  });

  test("one crew action cuts one line, and both ships come free when too few are left", () => {
    const table = alongside();
    table.play(GRAPPLE, [10, 10, 10, 10]);
    table.endTurn();
    table.play(CUT);
    expect(table.ship("wasp").conditions.c1?.lines).toBe(3);
    expect(table.refused(CUT)).toBe("nobodyFree");
    table.endRounds();
    table.endTurn();
    table.play(CUT);
    expect([table.conditions("wasp"), table.conditions("squid")]).toEqual([[], []]);
  });
});
