import { describe, expect, test } from "vitest";
import { closePost } from "../../../src/rulesets/3e/crew/posts.ts";
import { promote, seat, unseat } from "../../../src/rulesets/3e/crew/seating.ts";
import { classic } from "../../../src/rulesets/classic/ruleset.ts";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, person, ship, type ShipFigures } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";

describe("a relief helmsman", () => {
  test("takes over from the ship's next turn, from a standstill and at his own SR", () => {
    const people = [person("ada", { casterLevel: 12 }), person("bo", { casterLevel: 6 })];
    const posts = { helm: { named: ["ada"] }, relief: { named: ["bo"] } };
    const table = duel({ helm: { kind: "minor", hours: 13 }, speed: 3, posts }, {}, { people });
    table.play({ type: "addCondition", ship: "wasp", kind: "shock", days: 1 });
    expect(table.handling("wasp").rating).toBe(0);
    table.endRounds();
    expect(table.the("relieved").by.id).toBe("bo");
    expect(table.handling("wasp")).toMatchObject({ rating: 2, speed: 0 });
    expect(table.ship("wasp").posts.relief?.named).toEqual(["ada"]);
  });

  test("can be seated by hand before the ship moves, and so can any other spellcaster", () => {
    const people = [person("ada", { casterLevel: 12 }), person("cy", { casterLevel: 0 })];
    const posts = { helm: { hands: 1 }, deck: { named: ["ada", "cy"] } };
    const table = duel({ helm: { kind: "minor", hours: 13 }, speed: 1, posts }, {}, { people });
    const change = { type: "takeHelm", ship: "wasp" } as const;
    // Cy casts no spells, and there is no relief yet.
    for (const command of [{ ...change, who: "cy" }, change])
      expect(table.refused(command)).toBe("cannotTakeHelm");
    table.play({ ...change, who: "ada" });
    expect(table.handling("wasp")).toMatchObject({ rating: 4, speed: 0 });
    expect(table.ship("wasp").posts).toMatchObject({
      helm: { named: ["ada"], hands: 0 },
      relief: { hands: 1 },
      deck: { named: ["cy"] },
    });
    table.play(change);
    expect(table.ship("wasp").posts).toMatchObject({
      helm: { named: [], hands: 1 },
      relief: { named: ["ada"], hands: 0 },
    });
    table.play({ type: "steer", ship: "wasp", steps: ["ahead"] });
    expect(table.refused({ ...change, who: "ada" })).toBe("helmChangeTooLate");
  });

  test("keeps the helm when the nameless hand he relieved comes round", () => {
    const table = duel({ posts: { relief: { hands: 1 } } });
    table.play({ type: "addCondition", ship: "wasp", kind: "shock" });
    table.endRounds();
    table.play({ type: "clearCondition", ship: "wasp", condition: "c1" });
    expect(table.ship("wasp").posts).toMatchObject({ helm: { hands: 1 }, relief: { hands: 1 } });
  });
});

describe("casualties", () => {
  /** The wasp's jettison kills two of the four at the squid's ballista, and then it is the squid's turn. */
  function afterLosingGunners(crew: ShipFigures["crew"]) {
    const squid = { weapons: { gun: weapon("heavy ballista") }, posts: { deck: { hands: 4 } }, crew };
    const table = duel(armed("light jettison"), squid);
    table.play(FIRE, [5, 5, 15, 6]);
    table.endTurn();
    return table;
  }

  test.each([
    [{ min: 3 }, 4, 2],
    [{ min: 4 }, 3, 3],
    [{ min: 5 }, 2, 4],
    [{ min: 0, refill: false }, 2, 4],
  ])(
    "are replaced by hands above the minimum: with %j, the weapon has %i and the deck %i",
    (crew, gun, deck) => {
      const { posts } = afterLosingGunners(crew).ship("squid");
      expect([posts.gun?.hands, posts.deck?.hands]).toEqual([gun, deck]);
    },
  );

  test("that are not replaced slow the loading", () => {
    const table = afterLosingGunners({ refill: false });
    const shot = { ...FIRE, ship: "squid", target: "wasp" };
    table.play(shot, [1]);
    expect(table.refusal(shot).values.round).toBe(7);
  });

  test("can take a ship below its minimum crew, toward which gunners do not count", () => {
    const squid = {
      weapons: { gun: weapon("heavy ballista") },
      posts: { deck: { hands: 1 } },
      crew: { min: 2 },
    };
    const table = duel(armed("accelerator"), squid);
    expect(table.handling("squid").maneuverClass).toBe("C");
    table.play({ ...FIRE, at: "crew" }, [1, 15, 6]);
    expect(table.handling("squid").maneuverClass).toBe("D");
  });
});

describe("seating named crew", () => {
  const wasp = () =>
    ship("wasp", { weapons: { gun: weapon("medium ballista") }, posts: { deck: { hands: 3 } } });

  test("frees a hand for the deck, who returns when they leave", () => {
    const manned = wasp();
    seat(manned, "ada", "gun", classic);
    expect(manned.posts).toMatchObject({ gun: { named: ["ada"], hands: 1 }, deck: { hands: 4 } });
    unseat(manned, "ada", classic);
    expect(manned).toEqual(wasp());
  });

  test("at the helm makes its holder the relief", () => {
    const manned = wasp();
    seat(manned, "ada", "helm", classic);
    seat(manned, "bo", "helm", classic);
    expect(manned.posts).toMatchObject({ helm: { named: ["bo"], hands: 0 }, relief: { named: ["ada"] } });
  });

  test("lets any of them be made leader, and sends all to the deck when the weapon goes", () => {
    const manned = wasp();
    seat(manned, "ada", "gun", classic);
    seat(manned, "bo", "gun", classic);
    promote(manned, "bo");
    closePost(manned, "gun");
    expect(manned.posts.deck).toMatchObject({ named: ["bo", "ada"], hands: 5 });
    expect(manned.posts.gun).toBeUndefined();
  });
});
