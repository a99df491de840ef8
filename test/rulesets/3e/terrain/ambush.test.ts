import { describe, expect, test } from "vitest";
import { duel } from "../../../support/duel.ts";
import { armed, at, person, player, ship, type ShipFigures } from "../../../support/fleet.ts";
import { type Setting, Table } from "../../../support/table.ts";
import { ahead } from "./terrain.ts";

const people = [person("eyes", { skills: { spot: 6 } }), person("sneak", { skills: { hide: 7 } })];
const FIRE = { type: "fire", ship: "squid", weapon: "gun", target: "wasp" } as const;
const HIDING = { type: "encounter", approaches: [{ ship: "squid", hiding: true }] } as const;

/** The squid, of size 1, lies four hexes ahead of the wasp and faces it. */
function lurking(terrain: Setting["terrain"] = [], squid: ShipFigures = {}) {
  const hunter = { ...armed("medium ballista"), position: at(0, 4, 3), size: 1, ...squid };
  return new Table(
    [
      ship("wasp", { played: true, size: 4, posts: { lookout: { named: ["eyes"] } } }),
      ship("squid", { ...hunter, posts: { helm: { named: ["sneak"] } } }),
    ],
    { people, terrain },
  );
}

describe("an ambush in Classic", () => {
  // The wasp's Spot is 10 + 6 + 10 in open space + 1 for size - 4 for the bow: 23.
  test.each([
    [4, 4, false],
    [5, 3, true],
  ])("takes 3 from Spot for each hex: Hide +7 and %i is seen at %i", (face, hexes, hidden) => {
    const table = lurking();
    table.play(HIDING, [10, 10, face]);
    expect(table.all("sightline")[0]).toMatchObject({ spot: 23, hexes });
    expect(table.ship("squid").hidden).toBe(hidden);
  });

  test("takes 2 more for each hex of nebula", () => {
    const table = lurking([ahead("nebula", 3, 4)]);
    table.play(HIDING, [10, 20, 4]);
    expect(table.all("sightline")[0]).toMatchObject({ spot: 19, hexes: 2 });
  });

  test("gives the unseen ship a turn before initiative, in which its shot shows it", () => {
    const table = lurking();
    table.play(HIDING, [10, 10, 20]);
    table.play({ type: "start" }, [20, 1]);
    expect(table.battle.order).toMatchObject({ round: 1, active: "squid" });
    table.play(FIRE, [1]);
    expect([table.the("sighted").ship.id, table.ship("squid").hidden]).toEqual(["squid", false]);
    table.endTurn();
    expect(table.battle.order).toMatchObject({ round: 2, active: "wasp" });
  });

  test("hides a ship behind an asteroid whatever is rolled, until it comes out", () => {
    const table = lurking([ahead("asteroid", 3)], { maneuverClass: "A" });
    table.play(HIDING, [20, 1, 1]);
    expect(table.ship("squid").hidden).toBe(true);
    table.play({ type: "start" }, [1, 20]);
    table.play({ type: "sail", ship: "squid", to: { q: 2, r: 2 } });
    expect(table.ship("squid").hidden).toBe(false);
  });

  test("is not rolled by a player", () => {
    expect(lurking().refused(HIDING, player("wasp"))).toBe("gmOnly");
  });

  test("shows a ship that the GM hid by hand when it fires, and not when it moves", () => {
    const table = duel({}, { ...armed("medium ballista"), hidden: true, position: at(0, 3, 3) });
    table.endTurn();
    table.play({ type: "steer", ship: "squid", steps: ["ahead"] });
    expect(table.ship("squid").hidden).toBe(true);
    table.play(FIRE, [1]);
    expect(table.ship("squid").hidden).toBe(false);
  });
});
