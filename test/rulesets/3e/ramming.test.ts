import { describe, expect, test } from "vitest";
import type { Command } from "../../../src/engine/command.ts";
import { duel, RAM } from "../../support/duel.ts";
import { at, hull, person, type ShipFigures } from "../../support/fleet.ts";
import type { Setting } from "../../support/table.ts";

const HIT = 13;
const MISS = 12;
const RAM_BACK = { ...RAM, ship: "squid", target: "wasp" };
const AHEAD: Command = { type: "steer", ship: "wasp", steps: ["ahead"] };

/** 30 tons at speed 4 with a +1 helmsman, coming up astern of a ship that lies still: 12 damage. */
function ramming(wasp: ShipFigures = {}, squid: ShipFigures = {}, setting?: Setting) {
  return duel({ ram: "piercing", speed: 4, ...wasp }, { position: at(0, 1), ...squid }, setting);
}

describe("a ram", () => {
  test("that hits off the map leaves no speed to be set that turn", () => {
    const table = ramming({ position: null }, { position: null });
    table.play({ ...RAM, approach: "astern" }, [HIT]);
    expect(table.refused({ type: "throttle", ship: "wasp", speed: 1 })).toBe("moveOver");
  });

  test("enters the target's hex, and a hit stops the rammer", () => {
    const table = ramming();
    table.play(RAM, [HIT]);
    table.endTurn();
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 1), speed: 0 });
  });

  test.each([
    ["misses", {}, MISS],
    ["wrecks its target", hull(12), HIT],
  ])("that %s lets the rammer move on", (_, squid, face) => {
    const table = ramming({}, squid);
    table.play(RAM, [face]);
    table.play(AHEAD);
    expect(table.ship("wasp").position).toEqual(at(0, 2));
  });

  test("is tried once a turn, and not from within the hex or out of reach", () => {
    const table = ramming({ maneuverClass: "A" });
    table.play(RAM, [MISS]);
    table.play(AHEAD);
    expect(table.refused(RAM)).toBe("rammedAlready");
    expect(ramming({}, { position: at(0, 0) }).refused(RAM)).toBe("ramFromWithin");
    expect(ramming({}, { position: at(0, 5) }).refused(RAM)).toBe("cannotReach");
  });

  test.each([
    [0, "astern", 1],
    [1, "rear-quarter", 3],
    [2, "forward-quarter", 5],
    [3, "bow", 7],
    [4, "forward-quarter", 5],
    [5, "rear-quarter", 3],
  ])(
    "at speed 4, on a ship at speed 3 heading %i, comes from %s and closes at %i",
    (heading, approach, closing) => {
      const table = ramming({ tons: 21 }, { speed: 3, position: at(0, 1, heading) });
      table.play(RAM, [HIT]);
      expect(table.the("collision")).toMatchObject({ approach, closing });
      expect(table.hull("squid")).toBe(100 - 3 * closing);
    },
  );

  test("comes at the points spent, if they are more than its old speed", () => {
    const table = ramming({ speed: 1 }, { position: at(0, 3) });
    table.play(RAM, [HIT]);
    expect(table.the("collision").closing).toBe(3);
  });

  test("needs a closing speed above 0", () => {
    expect(ramming({ maneuverClass: "F" }, { speed: 4 }).refused(RAM)).toBe("notClosing");
  });

  test("off the map is made from a declared quarter", () => {
    const table = ramming({ position: null }, { position: null, speed: 2 });
    expect(table.refused(RAM)).toBe("noApproach");
    table.play({ ...RAM, approach: "forward-quarter" }, [HIT]);
    expect(table.hull("squid")).toBe(85);
  });

  test.each([9, 20])(
    "by a +4 helmsman with both feats hits on %i as if 10 tons larger, and never threatens",
    (face) => {
      const feats = [{ kind: "ramming-focus" }, { kind: "ramming-specialization" }] as const;
      const people = [person("ada", { baseAttack: 4, feats: [...feats] })];
      const table = ramming({ tons: 60, posts: { helm: { named: ["ada"] } } }, {}, { people });
      table.play(RAM, [face]);
      expect(table.the("attack")).toMatchObject({ roll: { total: face + 5 }, hit: true, confirmation: null });
      expect(table.the("impact")).toMatchObject({ tons: 70, total: 28 });
    },
  );
});

describe("each kind of ram", () => {
  const manned = { posts: { deck: { hands: 1 } } };

  test("a piercing ram holes and shakes", () => {
    const table = ramming({}, manned);
    table.play(RAM, [HIT, 1]);
    expect(table.conditions("squid")).toEqual(["holed", "shaken"]);
  });

  test("a blunt ram shakes and rolls a critical", () => {
    const table = ramming({ ram: "blunt" }, manned);
    table.play(RAM, [HIT, 11, 1]);
    expect(table.conditions("squid")).toEqual(["shaken", "fire"]);
    expect(table.hull("squid")).toBe(88);
  });

  test.each([
    [false, 1, 24],
    [false, 18, 36],
    [true, 1, 17],
    [true, 18, 22],
  ])("a blunt ram's 12, with the flat option %s and row %i, becomes %i", (flatRamCriticals, row, total) => {
    const table = ramming({ ram: "blunt" }, {}, { options: { flatRamCriticals } });
    table.play(RAM, [HIT, row]);
    expect(table.the("damage")).toMatchObject({ modifiers: [{ value: total - 12 }], total });
    expect(table.hull("squid")).toBe(100 - total);
  });

  test("a grappling ram does no damage and holds both ships", () => {
    const table = ramming({ ram: "grappling" });
    table.play(RAM, [HIT]);
    expect(table.hull("squid")).toBe(100);
    expect([table.conditions("wasp"), table.conditions("squid")]).toEqual([["grappled"], ["grappled"]]);
  });
});

describe("head-on", () => {
  const facing = { position: at(0, 1, 3), speed: 1, ram: "piercing" } as const;

  test("the rammer takes a quarter, rounded down", () => {
    const table = ramming({}, facing);
    table.play(RAM, [HIT]);
    expect([table.hull("squid"), table.hull("wasp")]).toEqual([85, 97]);
  });

  test("a miss lets the target ram back at once", () => {
    const table = ramming({}, facing);
    table.play(RAM, [MISS]);
    table.play(RAM_BACK, [HIT]);
    expect([table.hull("squid"), table.hull("wasp")]).toEqual([97, 85]);
  });

  test("which can be neither answered nor repeated", () => {
    const table = ramming({}, facing);
    table.play(RAM, [MISS]);
    table.play(RAM_BACK, [MISS]);
    expect([table.refused(RAM), table.refused(RAM_BACK)]).toEqual(["rammedAlready", "notYourTurn"]);
  });

  test("nor kept for later", () => {
    const table = ramming({}, facing);
    table.play(RAM, [MISS]);
    table.endTurn();
    expect(table.refused(RAM_BACK)).toBe("ramFromWithin");
  });

  test.each([
    [{ ram: "none" }, "notYourTurn"],
    [{ posts: { helm: {} } }, "noHelmsman"],
  ] as const)("and needs a ram and a helmsman: not with %j", (lack, reason) => {
    const table = ramming({}, { ...facing, ...lack });
    table.play(RAM, [MISS]);
    expect(table.refused(RAM_BACK)).toBe(reason);
  });
});

describe("a deliberate crash", () => {
  test("with no ram deals half, takes the target's whole weight, and shakes both", () => {
    const posts = { deck: { hands: 1 } };
    const table = ramming({ ram: "none", posts }, { tons: 45, posts });
    table.play(RAM, [HIT, 1, 1]);
    expect([table.hull("squid"), table.hull("wasp")]).toEqual([94, 80]);
    expect([table.conditions("squid"), table.conditions("wasp")]).toEqual([["shaken"], ["shaken"]]);
  });

  test.each([
    [90, "ram"],
    [91, "crash"],
  ])("is what a ram becomes at over three times its tonnage: 30 tons on %i is a %s", (tons, kind) => {
    const table = ramming({}, { tons });
    table.play(RAM, [HIT]);
    expect(table.the("collision").kind).toBe(kind);
  });
});
