import { describe, expect, test } from "vitest";
import type { Step } from "../../../src/rulesets/3e/helm/movement.ts";
import { duel } from "../../support/duel.ts";
import { at, person, player, ship, type ShipFigures } from "../../support/fleet.ts";
import { type Setting, Table } from "../../support/table.ts";

const steer = (...steps: Step[]) => ({ type: "steer" as const, ship: "wasp", steps });
const ahead = (hexes: number) => steer(...Array<Step>(hexes).fill("ahead"));
const sail = (q: number, r: number) => ({ type: "sail", ship: "wasp", to: { q, r } }) as const;

/** SR 10, unless the figures say otherwise. */
function sailing(figures: ShipFigures = {}, setting?: Setting) {
  return duel({ helm: { kind: "nonstandard", rating: 10 }, ...figures }, {}, setting);
}

describe("speed", () => {
  test("a hex and a turn cost a point each, SR is the most, and what was spent is the new speed", () => {
    const table = duel({ speed: 3 });
    table.play(steer("ahead", "starboard", "ahead", "ahead"));
    expect(table.refused(ahead(1))).toBe("noPoints");
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: at(-2, 3, 1), speed: 4 });
  });

  test.each([
    ["A", 3],
    ["B", 3],
    ["C", 3],
    ["D", 2],
    ["E", 2],
    ["F", 1],
  ] as const)("MC %s changes it by %i a turn, and coasts for what it owes", (maneuverClass, change) => {
    const faster = sailing({ maneuverClass, speed: 5 });
    faster.play(ahead(5 + change));
    expect(faster.refused(ahead(1))).toBe("noPoints");
    const slower = sailing({ maneuverClass, speed: 5 });
    slower.endTurn();
    expect(slower.ship("wasp")).toMatchObject({ position: at(0, 5 - change), speed: 5 - change });
  });

  test("a major helm adds 1 to the change", () => {
    const table = duel({ helm: { kind: "major" }, hands: { helmsmanLevel: 20 } });
    table.play(ahead(4));
    expect(table.refused(ahead(1))).toBe("noPoints");
  });

  test("is full SR unless the GM has set it", () => {
    expect(sailing({ speed: null }).handling("wasp").speed).toBe(10);
  });

  test("reverse is at most 2, and only from a standstill or from reverse", () => {
    expect(sailing({ speed: 1 }).refused(steer("astern"))).toBe("noReverse");
    const table = sailing();
    for (const r of [-2, -4]) {
      table.play(steer("astern", "astern"));
      expect(table.refused(steer("astern"))).toBe("noPoints");
      expect(table.refused(ahead(1))).toBe("wrongWay");
      table.endRounds();
      expect(table.ship("wasp")).toMatchObject({ position: at(0, r), speed: -2 });
    }
  });
});

describe("turning", () => {
  test("MC A turns freely", () => {
    const table = sailing({ maneuverClass: "A" });
    table.play(steer("port", "port", "port", "port", "ahead", "ahead", "ahead"));
    expect(table.ship("wasp").position).toEqual(at(-3, 0, 2));
  });

  test.each([
    ["B", 2],
    ["C", 2],
    ["D", 1],
    ["E", 1],
    ["F", 1],
  ] as const)("MC %s turns %i times in a hex, and again in the next", (maneuverClass, turns) => {
    const table = sailing({ maneuverClass, speed: 10 });
    for (let hex = 0; hex < 2; hex++) {
      table.play(steer("ahead", ...Array<Step>(turns).fill("port")));
      expect(table.refused(steer("port"))).toBe("turnsUsed");
    }
  });

  test("MC F must move a hex first", () => {
    expect(sailing({ maneuverClass: "F", speed: 5 }).refused(steer("port"))).toBe("moveFirst");
  });

  test("a turn that cannot be paid for is the free one, and ends the move", () => {
    const table = sailing({ maneuverClass: "F", speed: 2 });
    table.play(steer("ahead", "port", "port"));
    expect(table.the("steered").steps).toEqual(["ahead", "port", "free-port"]);
    expect(table.refused(ahead(1))).toBe("moveOver");
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 1, 4), speed: 2 });
  });

  test("the free turn is only for a ship under way that has spent what it must", () => {
    expect(sailing().refused(steer("free-port"))).toBe("tooSlow");
    expect(sailing({ speed: 5 }).refused(steer("ahead", "free-port"))).toBe("tooSlow");
  });

  test("below minimum crew, MC is one class worse", () => {
    const crewed = (hands: number) => sailing({ crew: { min: 4 }, posts: { deck: { hands } } });
    expect(crewed(3).handling("wasp").maneuverClass).toBe("C");
    expect(crewed(2).handling("wasp").maneuverClass).toBe("D");
  });
});

describe("the helm", () => {
  test.each([
    ["minor", 50, 8, 0, 2],
    ["minor", 50, 1, 0, 1],
    ["minor", 51, 8, 0, 0],
    ["major", 100, 9, 0, 4],
    ["major", 101, 9, 0, 0],
    ["major", 100, 9, 12, 4],
    ["major", 100, 9, 14, 2],
  ] as const)(
    "a %s helm in %i tons, at level %i after %i hours, gives SR %i",
    (kind, tons, casterLevel, hours, rating) => {
      const figures = { tons, helm: { kind, hours }, posts: { helm: { named: ["ada"] } } };
      const table = sailing(figures, { people: [person("ada", { casterLevel })] });
      expect(table.handling("wasp").rating).toBe(rating);
    },
  );

  test("with nobody at it the ship neither moves nor coasts", () => {
    const table = sailing({ speed: 8, posts: { helm: {} } });
    expect(table.refused(ahead(1))).toBe("noHelmsman");
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 0), speed: 0 });
  });
});

describe("sailing to a hex", () => {
  test("takes the cheapest legal course", () => {
    const table = sailing({ speed: 5 });
    table.play(sail(2, 1));
    expect(table.the("steered").steps).toEqual(["ahead", "port", "ahead", "ahead"]);
  });

  test("is refused where there is none", () => {
    expect(sailing().refused(sail(0, 4))).toBe("noCourse");
  });

  test.each([
    ["warn", 1],
    ["off", 0],
  ] as const)("with the rules set to %s, it is allowed with %i warnings", (movement, warnings) => {
    const table = sailing({}, { options: { movement } });
    table.play(sail(0, 4), [], player("wasp"));
    expect(table.ship("wasp").position).toEqual(at(0, 4));
    expect(table.all("warning")).toHaveLength(warnings);
  });

  test("is free outside a battle", () => {
    const table = new Table([ship("wasp")]);
    table.play(sail(30, 0), [], player("wasp"));
    expect(table.ship("wasp").position).toEqual(at(30, 0));
  });
});
