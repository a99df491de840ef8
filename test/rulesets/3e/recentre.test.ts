import { expect, test } from "vitest";
import { applyChanges, reversed } from "../../../src/engine/history/changes.ts";
import { type MapBounds, recentre } from "../../../src/rulesets/3e/helm/recentre.ts";
import type { Ship } from "../../../src/rulesets/3e/state/ship.ts";
import { ship } from "../../support/fleet.ts";
import { fight, Table } from "../../support/table.ts";

const middle = (places: number[]) => Math.floor((Math.min(...places) + Math.max(...places)) / 2);

/** Both coordinates run from -10 to 10. */
const MAP: MapBounds = {
  contains: ({ q, r }) => Math.abs(q) <= 10 && Math.abs(r) <= 10,
  centring: (hexes) => ({ q: -middle(hexes.map(({ q }) => q)), r: -middle(hexes.map(({ r }) => r)) }),
  anchored: false,
};

/** Heading 0 is along +r. */
function at(id: string, r: number, more: Partial<Ship> = {}) {
  return ship(id, { position: { q: 0, r, heading: 0 }, ...more });
}

/** The first ship sails one hex. Gives every ship's r afterwards, and what is said of the edge. */
function ahead(table: Table, map = MAP) {
  const before = table.battle;
  const [id = ""] = Object.keys(before.ships);
  const { battle, changes, events } = recentre(
    map,
    before,
    table.play({ type: "steer", ship: id, steps: ["ahead"] }),
  );
  expect(applyChanges(before, changes)).toEqual(battle);
  expect(applyChanges(battle, reversed(changes))).toEqual(before);
  table.battle = battle;
  return {
    places: Object.values(battle.ships).map(({ position }) => position?.r),
    said: events.filter(({ type }) => type !== "steered").map(({ type, ship }) => `${type} ${ship.id}`),
  };
}

test("a move on the map shifts nothing, and one off it shifts every ship alike", () => {
  const table = fight([at("a", 9), at("b", 5)]);
  expect(ahead(table)).toEqual({ places: [10, 5], said: [] });
  expect(ahead(table)).toEqual({ places: [3, -3], said: ["recentred a"] });
});

test("a hidden ship is shifted, but neither causes a shift nor changes its size", () => {
  for (const r of [-10, 0, 10]) {
    const { places } = ahead(fight([at("a", 10), at("b", 5), at("c", r, { hidden: true })]));
    expect(places).toEqual([3, -3, r - 8]);
  }
  const lurking = fight([at("c", 10, { hidden: true }), at("a", 9), at("b", 5)]);
  expect(ahead(lurking)).toEqual({ places: [11, 9, 5], said: ["leftMap c"] });
});

test("a wreck and a ship that is not in the battle keep their true distance, off the map if need be", () => {
  const table = fight([at("a", 10), at("b", 5), at("wreck", -9), at("dock", 0)]);
  table.edit((battle) => {
    table.ship("wreck", battle).hull.value = 0;
    table.ship("dock", battle).slot = null;
  });
  expect(ahead(table)).toEqual({ places: [3, -3, -17, -8], said: ["recentred a", "leftMap wreck"] });
});

test("of ships too far apart for the map, the players' stays on it, until they fit again", () => {
  const fleeing = fight([at("quarry", 10), at("party", -10, { played: true })]);
  expect(ahead(fleeing)).toEqual({ places: [11, -10], said: ["leftMap quarry"] });
  expect(ahead(fleeing)).toEqual({ places: [12, -10], said: [] });

  const leaving = fight([at("party", 10, { played: true }), at("enemy", -10)]);
  expect(ahead(leaving)).toEqual({ places: [0, -21], said: ["recentred party", "leftMap enemy"] });

  const closing = fight([at("party", -1, { played: true }), at("quarry", 20)]);
  expect(ahead(closing)).toEqual({ places: [-10, 10], said: ["recentred quarry"] });
});

test("outside a battle nothing is shifted", () => {
  expect(ahead(new Table([at("a", 10), at("b", 5)]))).toEqual({ places: [11, 5], said: ["leftMap a"] });
});

test("terrain is shifted with the ships, and neither is where the terrain is painted on the map", () => {
  const amid = () =>
    fight([at("a", 10), at("b", 5)], { terrain: [{ kind: "nebula", hexes: [{ q: 3, r: 3 }] }] });
  const table = amid();
  expect(ahead(table)).toEqual({ places: [3, -3], said: ["recentred a"] });
  expect(table.battle.terrain).toEqual([{ kind: "nebula", hexes: [{ q: 3, r: -5 }] }]);
  expect(ahead(amid(), { ...MAP, anchored: true })).toEqual({ places: [11, 5], said: ["leftMap a"] });
});
