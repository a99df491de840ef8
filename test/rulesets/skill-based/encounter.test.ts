import { describe, expect, test } from "vitest";
import { distancePenalty, shipSize, sightingDistance } from "../../../src/rulesets/3e/sighting/tables.ts";
import { armed, at, person, player, ship } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";
import { flownBy, meeting, pilot, SKILL } from "./skirmish.ts";

const HEX_FEET = 150;
const people = [person("eyes", { skills: { spot: 6 } }), person("sneak", { skills: { hide: 7 } })];
const WATCHED = { played: true, posts: { lookout: { named: ["eyes"] } } };
const FIRE = { type: "fire", ship: "squid", weapon: "gun", target: "wasp" } as const;

describe("an encounter", () => {
  test.each([
    [360, 1],
    [361, 2],
    [1000, 2],
    [1960, 3],
    [6760, 6],
  ])("counts %i square feet as Ship Size %i", (area, size) => expect(shipSize(area, 1)).toBe(size));

  test("costs Spot 3, 6 and 15 at 2, 4 and 10 hexes, and 1, 4 and 7 at odd ones", () => {
    expect([2, 4, 10, 1, 3, 5].map((hexes) => distancePenalty(hexes, HEX_FEET))).toEqual([3, 6, 15, 1, 4, 7]);
  });

  test("with Spot 20 sees Hide 20 in the same hex, Hide 21 never and Hide 17 at 2 hexes", () => {
    expect([20, 21, 17].map((hide) => sightingDistance(20 - hide, HEX_FEET))).toEqual([0, null, 2]);
  });

  test.each([
    [at(20, -10), false],
    [at(21, -10), true],
  ])("Spot +6 and 10 sees a size 4 beam that is not hiding at 20 hexes, not 21", (position, hidden) => {
    const table = meeting(WATCHED, { size: 4, position }, { people });
    table.play({ type: "encounter" }, [10, 1]);
    expect(table.all("sightline")[0]).toMatchObject({ spot: 30, hide: 0, hexes: 20 });
    expect(table.ship("squid").hidden).toBe(hidden);
    expect(table.ship("wasp").hidden).toBe(false);
  });

  test.each([
    ["dulled", 18],
    ["unreflective", 20],
  ] as const)("Hide +7 and 12 at speed 3 with a %s finish is %i", (finish, total) => {
    const table = meeting({}, { speed: 3, ...flownBy("sneak") }, { people });
    table.play({ type: "encounter", approaches: [{ ship: "squid", hiding: true, finish }] }, [1, 1, 12]);
    expect(table.all("watch")[1]?.hide?.total).toBe(total);
  });

  function ambush() {
    const table = meeting(
      { ...WATCHED, ...armed("medium ballista"), posts: WATCHED.posts },
      { position: at(0, 4, 3), ...armed("medium ballista"), ...flownBy("sneak") },
      { people },
    );
    // The wasp's 26 + size 1 - 4 for the bow beats Hide 20 by 3: two hexes.
    table.play({ type: "encounter", approaches: [{ ship: "squid", hiding: true }] }, [10, 10, 13]);
    table.play({ type: "start" }, [20, 1]);
    return table;
  }

  test("gives the unseen ship a free round, in which its shot reveals it", () => {
    const table = ambush();
    expect(table.battle.order).toMatchObject({ round: 1, active: "squid" });
    const answer = { ...FIRE, ship: "wasp", target: "squid" };
    expect(table.refused(answer, player("wasp"))).toBe("noSuchShip");
    table.play({ type: "steer", ship: "squid", steps: ["ahead"] });
    table.play(FIRE, [1]);
    expect([table.the("sighted").ship.id, table.ship("squid").hidden]).toEqual(["squid", false]);
    expect(table.refused(answer, player("wasp"))).toBe("holdFire");
    table.endTurn([20, 1]);
    expect(table.battle.order).toMatchObject({ round: 2, active: "wasp" });
    table.play(answer, [1], player("wasp"));
  });

  test("sets the stored rolls against a new distance or facing, and gives no second free round", () => {
    const closer = ambush();
    closer.play({ type: "steer", ship: "squid", steps: ["ahead", "ahead"] });
    expect(closer.ship("squid").hidden).toBe(false);

    // Half-facing is 2 better, which reaches three hexes.
    const turned = ambush();
    turned.play({ type: "steer", ship: "squid", steps: ["ahead"] });
    turned.endTurn([20, 1]);
    expect([turned.battle.order.active, turned.ship("squid").hidden]).toEqual(["wasp", true]);
    turned.endTurn();
    turned.play({ type: "steer", ship: "squid", steps: ["port"] });
    expect(turned.ship("squid").hidden).toBe(false);
  });

  test("binds the GM's ships too, until the GM reveals what they have not seen", () => {
    const table = meeting({ played: true, position: null }, { position: null, ...armed("medium ballista") });
    table.play({ type: "encounter", approaches: [{ ship: "wasp", hiding: true, hide: 30 }] }, [10, 10, 10]);
    const shot = { ...FIRE, declared: { hexes: 1, arc: "fore", facing: "beam" } } as const;
    expect(table.refused(shot)).toBe("notSeen");
    expect(table.refused({ type: "reveal", ships: ["wasp"] }, player("wasp"))).toBe("gmOnly");
    table.play({ type: "reveal", ships: ["wasp"] });
    table.play(shot, [1]);
  });

  test("is an order of both 3e rulesets, and not of Space Galleon", () => {
    const refused = (ruleset: string) => new Table([], { ruleset }).refused({ type: "encounter" });
    expect(["classic", "skill-based", "galleon"].map(refused)).toEqual([
      "noEnemies",
      "noEnemies",
      "notInRuleset",
    ]);
  });
});

describe("a ship that the GM hid by hand", () => {
  const NEAR = { hidden: true, position: at(0, 1) };

  test("stays hidden when the rolls say that it is seen, however often they are made", () => {
    const table = meeting({ played: true }, NEAR);
    for (const faces of [
      [20, 20],
      [15, 15],
    ]) {
      table.play({ type: "encounter" }, faces);
      expect(table.ship("squid")).toMatchObject({ hidden: true, slot: { unseenBy: [] } });
    }
    table.play({ type: "reveal", ships: ["squid"] });
    expect(table.ship("squid").hidden).toBe(false);
  });

  test("stays hidden when one roll says that it is unseen, and the next that it is seen", () => {
    const table = meeting({ played: true }, NEAR);
    table.play({ type: "encounter", approaches: [{ ship: "squid", hiding: true, hide: 60 }] }, [10, 10, 10]);
    expect(table.ship("squid").slot.unseenBy).toEqual(["wasp"]);
    table.play({ type: "encounter" }, [20, 20]);
    expect(table.ship("squid")).toMatchObject({ hidden: true, slot: { unseenBy: [] } });
  });

  test("stays hidden when it comes within the distance that the rolls gave", () => {
    const table = meeting({ played: true }, { hidden: true, position: at(0, 200) });
    table.play({ type: "encounter" }, [10, 10]);
    expect(table.ship("squid").slot.unseenBy).toEqual(["wasp"]);
    table.edit((battle) => (battle.ships.squid.position = at(0, 1)));
    table.play({ type: "reveal", ships: [] });
    expect(table.ship("squid")).toMatchObject({ hidden: true, slot: { unseenBy: [] } });
  });

  test("stays hidden when another of the GM's ships sights it", () => {
    const ships = [
      ship("wasp", { played: true }),
      ship("squid", NEAR),
      ship("eel", { position: at(0, 200) }),
    ];
    const table = new Table(ships, SKILL);
    table.play({ type: "encounter" }, [20, 20, 20]);
    expect(table.ship("squid").slot.unseenBy).toEqual(["eel"]);
    table.edit((battle) => (battle.ships.eel.position = at(0, 2)));
    table.play({ type: "reveal", ships: [] });
    expect(table.ship("squid")).toMatchObject({ hidden: true, slot: { unseenBy: [] } });
    expect(table.all("sighted").map((event) => event.ship.id)).toEqual(["eel"]);
  });
});

test("a second roll of the encounter shows a ship that only the first had hidden", () => {
  const table = meeting({ played: true });
  table.play({ type: "encounter", approaches: [{ ship: "squid", hiding: true, hide: 60 }] }, [10, 10, 10]);
  expect(table.ship("squid").hidden).toBe(true);
  table.play({ type: "encounter" }, [10, 10]);
  expect(table.ship("squid").hidden).toBe(false);
});

describe("initiative", () => {
  const start = (wasp: object, squid: object, faces: number[]) => {
    const table = meeting(wasp, squid, { ...SKILL, people: [pilot("ace", 9)] });
    table.play({ type: "start" }, faces);
    return table;
  };

  test("MC A and Green on 10 is 12, and MC F and Crack on 15 is 13", () => {
    const table = start(
      { maneuverClass: "A", hands: { grade: "green" } },
      { maneuverClass: "F", hands: { grade: "crack" } },
      [10, 15],
    );
    expect(table.all("initiative").map(({ initiative }) => initiative)).toEqual([12, 13]);
    expect(table.battle.order.active).toBe("squid");
  });

  test.each([
    ["maneuverClass", { hands: { grade: "trained" } }, { maneuverClass: "B" }],
    ["pilot", { speed: 3 }, flownBy("ace")],
    ["speed", { speed: 1 }, { speed: 2 }],
  ])("a tie goes to the better %s, which is named", (decidedBy, wasp, squid) => {
    const table = start(wasp, squid, [10, 10]);
    expect(table.battle.order.active).toBe("squid");
    expect(table.all("initiative").map((event) => event.decidedBy)).toEqual([decidedBy, decidedBy]);
  });

  test("a tie in everything is rolled off, and all roll again next round, but not twice for one round", () => {
    const table = start({}, {}, [10, 10, 3, 17]);
    expect(table.battle.order.active).toBe("squid");
    table.play({ type: "endRound" }, [12, 4]);
    expect(table.battle.order).toMatchObject({ round: 2, active: "wasp" });
    table.play({ type: "stepBack", wholeRound: true });
    table.play({ type: "endRound" });
    expect(table.battle.order).toMatchObject({ round: 2, active: "wasp" });
  });

  test("a tie with a hidden ship is not told", () => {
    const table = start({}, { hidden: true }, [10, 10, 3, 17]);
    expect(table.all("initiative")[0]).toMatchObject({ rollOff: [], decidedBy: null });
  });
});

test("an unseen ship gives itself away by attacking people, and not by suffering a hazard", () => {
  const mage = person("mage", { attacks: { bolt: { name: "Bolt", damage: "1", range: 900 } } });
  const table = meeting(
    { played: true, posts: { deck: { hands: 2 } } },
    { posts: { deck: { named: ["mage"] } } },
    { people: [mage] },
  );
  table.edit((battle) => {
    table.ship("squid", battle).hidden = true;
    table.ship("squid", battle).slot.unseenBy = ["wasp"];
    table.ship("squid", battle).slot.watch = { spot: 0, hide: 99 };
    table.ship("wasp", battle).slot.watch = { spot: 0, hide: 0 };
  });
  table.play({ type: "harm", ship: "squid", target: "squid", name: "Meteor", damage: "10" });
  expect(table.ship("squid").hidden).toBe(true);
  const marks = [{ ship: "wasp", who: "post:deck" }];
  table.play({ type: "strike", ship: "squid", who: "mage", attack: "bolt", marks });
  expect(table.ship("squid").hidden).toBe(false);
});
