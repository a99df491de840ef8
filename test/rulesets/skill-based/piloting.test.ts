import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { distance } from "../../../src/engine/hex.ts";
import { TASK_DC } from "../../../src/rulesets/skill-based/tables.ts";
import { FIRE, RAM } from "../../support/duel.ts";
import { at, player, ship, type ShipFigures } from "../../support/fleet.ts";
import { fight } from "../../support/table.ts";
import { weapon } from "../../support/weapons.ts";
import { flownBy, meeting, pilot, SKILL, skirmish } from "./skirmish.ts";

const PURSUE = { type: "pursue", ship: "wasp", target: "squid" } as const;
const SR3 = { helm: { kind: "nonstandard", rating: 3 }, speed: 3 } as const;
const people = [pilot("hunter", 5), pilot("hare", 5)];

function chase(wasp: ShipFigures = {}, squid: ShipFigures = {}) {
  return skirmish(
    { ...SR3, ...flownBy("hunter"), ...wasp },
    { ...SR3, ...flownBy("hare"), position: at(0, 10), ...squid },
    { people },
  );
}

describe("a pursuit", () => {
  test("needs a ship that is fleeing, unless the GM decides for one of the GM's own", () => {
    const table = chase({}, { played: true });
    for (const viewer of [player("wasp"), GM]) expect(table.refused(PURSUE, viewer)).toBe("notFleeing");
    table.play({ type: "flee", ship: "squid" }, [], player("hare"));
    table.play({ type: "breakOff", ship: "squid" }, [], player("hare"));
    expect(table.refused(PURSUE)).toBe("notFleeing");
    table.play({ type: "flee", ship: "squid" }, [], player("hare"));
    table.play(PURSUE, [10, 10], player("wasp"));
    expect(table.ship("squid").position).toEqual(at(0, 13));
  });

  test.each([
    [
      [14, 10],
      [4, 3],
    ],
    [
      [15, 10],
      [5, 3],
    ],
    [
      [10, 10],
      [3, 3],
    ],
    [
      [20, 1],
      [6, 2],
    ],
  ])("on rolls of %j gives SR %j, and both are 3 again next round", (faces, ratings) => {
    const table = chase();
    const now = () => [table.handling("wasp").rating, table.handling("squid").rating];
    table.play(PURSUE, faces);
    expect(now()).toEqual(ratings);
    expect([table.ship("wasp").position, table.ship("squid").position]).toEqual([
      at(0, ratings[0] ?? 0),
      at(0, 10 + (ratings[1] ?? 0)),
    ]);
    table.play({ type: "endRound" }, [20, 1]);
    expect(now()).toEqual([3, 3]);
  });

  test("adds a 20 or a 1 whoever wins", () => {
    const table = chase();
    table.play({ ...PURSUE, modifier: 21 }, [1, 20]);
    expect(table.all("paced").map(({ bonus }) => bonus)).toEqual([0, 1]);
  });

  test("adds desperation to the quarry's roll, which doubles its 60 seconds of strain", () => {
    const table = chase();
    table.play({ type: "flee", ship: "squid" });
    expect(table.refused({ ...PURSUE, desperation: 4 }, player("wasp"))).toBe("gmOnly");
    table.play({ ...PURSUE, desperation: 4 }, [10, 11]);
    expect(table.handling("squid").rating).toBe(5);
    expect([table.ship("wasp").helm.strain, table.ship("squid").helm.strain]).toEqual([60, 120]);
  });

  test("tires a helmsman past his twelfth hour", () => {
    const table = chase({ helm: { ...SR3.helm, hours: 12, strain: 3540 } });
    table.play(PURSUE, [10, 10]);
    expect(table.handling("wasp").rating).toBe(2);
  });

  test("is both ships' move, runs once a round even unasked, and ends when it is broken off", () => {
    const table = chase();
    table.play(PURSUE, [10, 10]);
    expect(table.refused(PURSUE)).toBe("pursuedAlready");
    expect(table.refused({ type: "steer", ship: "wasp", steps: ["ahead"] })).toBe("inPursuit");
    table.play({ type: "endRound" }, [1, 20]);
    table.endTurn([10, 10]);
    expect(table.ship("wasp").position).toEqual(at(0, 6));
    table.play({ type: "breakOff", ship: "squid" }, [], player("squid"));
    table.endTurn([20, 1]);
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
  });

  test("starts next round if either has moved, and ends in the quarry's hex", () => {
    const table = chase({}, { position: at(0, 2), speed: 0 });
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    table.play(PURSUE);
    table.play({ type: "endRound" }, [20, 1]);
    table.play(PURSUE, [20, 2]);
    expect(table.ship("wasp")).toMatchObject({ position: at(0, 5), speed: 4, slot: { chase: null } });
  });

  test("keeps the gap with no map, and that is the range", () => {
    const table = chase(
      { position: null, weapons: { gun: weapon("medium ballista", ["fore"]) } },
      { position: null },
    );
    expect(table.refused(PURSUE)).toBe("noGap");
    table.play({ ...PURSUE, hexes: 10 }, [15, 10]);
    table.play(FIRE, [1]);
    expect(table.the("shot").hexes).toBe(8);
  });

  test("with no map starts at the encounter's distance, and a second starts where the first left off", () => {
    const table = meeting({ ...SR3, position: null }, { ...SR3, position: null, size: 4 });
    // Spot 16 + 10 in open space + Ship Size 4 reaches 20 hexes, and the squid's sees less far.
    table.play({ type: "encounter" }, [16, 1]);
    table.play({ type: "reveal", ships: ["wasp"] });
    table.play({ type: "start" }, [20, 1]);
    table.play(PURSUE, [15, 10]);
    expect(table.the("gap")).toMatchObject({ before: 20, after: 18 });

    table.play({ type: "breakOff", ship: "wasp" });
    table.play({ type: "endRound" }, [20, 1]);
    table.play(PURSUE, [10, 10]);
    expect(table.the("pursuit").gap).toBe(18);
  });

  test("sets one roll of the quarry's against each chaser, and the nearest sets its SR", () => {
    const table = fight(
      [
        ship("squid", SR3),
        ship("far", { ...SR3, side: "pack", position: at(0, -20) }),
        ship("wasp", { ...SR3, side: "pack", position: at(0, -12) }),
      ],
      SKILL,
    );
    for (const chaser of ["far", "wasp"]) {
      table.endTurn();
      table.play({ ...PURSUE, ship: chaser });
    }
    table.endTurn([20, 10, 1]);
    table.play(PURSUE, [8, 16, 10]);
    expect(["wasp", "far", "squid"].map((id) => table.handling(id).rating)).toEqual([3, 5, 4]);
  });

  test("changes the gap on a map by the difference in SR, from any bearing", () => {
    const place = fc.record({
      q: fc.integer({ min: 8, max: 15 }),
      r: fc.integer({ min: -15, max: 15 }),
      heading: fc.nat(5),
    });
    fc.assert(
      fc.property(place, fc.nat(5), (position, heading) => {
        const table = chase({ position: at(0, 0, heading) }, { position: { ...position } });
        table.play(PURSUE, [15, 10]);
        const [chaser, quarry] = [
          table.ship("wasp").position ?? at(0, 0),
          table.ship("squid").position ?? at(0, 0),
        ];
        expect(distance(chaser, quarry)).toBe(distance(at(0, 0), position) - 2);
      }),
      { seed: 5, numRuns: 60 },
    );
  });
});

describe("a ram", () => {
  const rammers = [pilot("hunter", 6, { baseAttack: 3 }), pilot("hare", 4)];
  const run = () =>
    skirmish(
      { ram: "piercing", speed: 2, ...flownBy("hunter") },
      { baseArmourClass: 11, ...flownBy("hare") },
      { people: rammers },
    );

  test("wins the opposed roll 16 to 15, then hits AC 15 on 12 + 3", () => {
    const table = run();
    table.play(RAM, [10, 11, 12]);
    expect(table.the("attack")).toMatchObject({ defence: 15, roll: { total: 15 }, hit: true });
    expect(table.hull("squid")).toBe(94);
  });

  test("makes no attack on a tie", () => {
    const table = run();
    table.play(RAM, [10, 12]);
    expect([table.the("outpiloted").won, table.all("attack")]).toEqual([false, []]);
  });
});

test.each([
  [75, 75, 1, false],
  [76, 75, 1, true],
  [20, 20, 0, true],
  [200, 200, 2, false],
])("beams of %i and %i feet at %i hexes allow boarding: %s", (beam, other, hexes, allowed) => {
  const table = skirmish({ beam, posts: { deck: { hands: 3 } } }, { beam: other, position: at(0, hexes) });
  const board = { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"] } as const;
  if (allowed) expect(table.play(board).events[0]?.type).toBe("crossed");
  else expect(table.refused(board)).toBe("notAlongside");
});

describe("a piloting task", () => {
  test("has one of ten DCs", () => {
    expect(Object.values(TASK_DC)).toEqual([10, 13, 15, 18, 20, 15, 20, 20, 23, 25]);
  });

  test.each([
    [10, "dock-larger", true],
    [10, "dock-equal", false],
    [20, "twisty", true],
  ] as const)("at +5, taking %i for %s passes: %s", (take, task, passed) => {
    const table = meeting(flownBy("hunter"), {}, { people });
    table.play({ type: "pilot", ship: "wasp", task, take }, [], player("hunter"));
    expect(table.the("piloted").passed).toBe(passed);
  });

  test("is taken at 10 in a battle only with the GM's leave, and a 20 is no automatic success", () => {
    const table = skirmish();
    const task = { type: "pilot", ship: "wasp", task: "twisty" } as const;
    expect(table.refused({ ...task, take: 10 }, player("wasp"))).toBe("underPressure");
    table.play({ ...task, take: 10 });
    table.play(task, [20]);
    expect(table.the("piloted").passed).toBe(false);
  });

  test("brings weapons to bear in place of arcs where there is no map, once a turn", () => {
    const weapons = { gun: weapon("medium ballista", ["aft"]), other: weapon("bombard", ["port"]) };
    const table = skirmish({ position: null, weapons }, { position: null });
    const shot = { ...FIRE, declared: { hexes: 2, arc: "fore", facing: "half" } } as const;
    const bear = { type: "pilot", ship: "wasp", task: "bear-two", weapons: ["gun", "other"] } as const;
    expect(table.refused(shot)).toBe("notBorne");
    expect(table.refused({ ...bear, weapons: ["gun", "gun"] })).toBe("chooseWeapons.bear-two");
    table.play(bear, [16, 17]);
    expect([table.refused(shot), table.refused(bear)]).toEqual(["notBorne", "triedAlready"]);
    table.play({ type: "endRound" }, [20, 1]);
    table.play(bear, [17, 12]);
    table.play({ type: "volley", ship: "wasp", target: "squid", declared: shot.declared }, [1, 1]);
  });

  test("is not needed to change speed with no map, which the class limits", () => {
    const table = skirmish({ position: null, maneuverClass: "D" }, { maneuverClass: "D" });
    expect(table.refused({ type: "throttle", ship: "wasp", speed: 3 })).toBe("speedOutOfReach");
    table.play({ type: "throttle", ship: "wasp", speed: 2 });
    expect(table.refused({ type: "throttle", ship: "wasp", speed: 4 })).toBe("moveOver");
    table.endTurn();
    expect(table.handling("wasp").speed).toBe(2);
  });
});
