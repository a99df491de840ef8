import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARCS, FAMILIES } from "../../../../src/engine/state/weapon.ts";
import { MATERIALS, RAMS } from "../../../../src/rulesets/3e/state/constants.ts";
import { layOutDecks, placeGiver } from "../../../../src/rulesets/3e/views/deck/layout.ts";
import { keyOf, middleOf, moved, squaresOf } from "../../../../src/rulesets/3e/views/deck/pieces.ts";
import { deckPlan } from "../../../../src/rulesets/3e/views/deck/plan.ts";
import { deckArt } from "../../../../tools/deck-art/deck-art.ts";
import { readShips } from "../../../../tools/packs/ships.ts";
import { readWeapons } from "../../../../tools/packs/weapons.ts";

const STOCK = Object.fromEntries(
  [...readShips(".", readWeapons("."))].map(([slug, { ship }]) => [slug, ship]),
);
const ART = deckArt();

function hull(keel: number, beam: number, weapons = {}) {
  return { ...STOCK.cog, id: `${keel} by ${beam}`, img: "", keel, beam, weapons };
}

function battery(count: number) {
  const weapon = (index) => ({ name: "Ballista", family: "ballista", tons: 2, arcs: [ARCS[index % 4]] });
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`w${index}`, weapon(index)]));
}

function crosses([a, b], from, to) {
  if (Math.min(a.x, b.x) > from.x + 1 || Math.max(a.x, b.x) < from.x - 1) return false;
  const side = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
}

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Where a token can walk from a square, as Foundry judges it: by the path of its middle. It gives up off the map. */
function reachable({ rails, bounds }, start, size = 1) {
  const centre = (square) => moved(square, { x: size / 2, y: size / 2 });
  const found = new Map([[keyOf(start), start]]);
  for (const square of found.values()) {
    if (square.y < bounds.y || square.y > bounds.y + bounds.height) break;
    for (const next of STEPS.map((step) => moved(square, step))) {
      const [from, to] = [centre(square), centre(next)];
      if (!found.has(keyOf(next)) && !rails.some((rail) => crosses(rail, from, to)))
        found.set(keyOf(next), next);
    }
  }
  return found;
}

function isWithin({ x, y }, box) {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

function expectSound(ships) {
  const layout = layOutDecks(ships);
  const walked = reachable(layout, layout.planks[0]);
  const floors = [...layout.decks, ...layout.planks];
  expect([...walked.values()].filter((square) => !floors.some((box) => isWithin(square, box)))).toEqual([]);

  for (const deck of layout.decks) {
    const { mounts, fittings, open, pieces } = deck.plan;
    const used = [...[...mounts, ...fittings].flatMap(squaresOf), ...open].map((one) =>
      keyOf(moved(one, deck)),
    );
    expect(new Set(used).size).toBe(used.length);
    expect(used.filter((key) => !walked.has(key))).toEqual([]);
    expect(open.length).toBeGreaterThanOrEqual(used.length / 2);
    expect(pieces.length).toBeLessThanOrEqual(300);
    for (const mount of mounts) {
      const has = (arc) => deck.ship.weapons[mount.id].arcs.includes(arc);
      const { x, y } = moved(middleOf(mount), { x: -deck.width / 2, y: -deck.height / 2 });
      const toward = { fore: x, aft: -x, port: -y, starboard: y };
      const opposite = { fore: "aft", aft: "fore", port: "starboard", starboard: "port" };
      expect(ARCS.filter((arc) => has(arc) && !has(opposite[arc]) && toward[arc] < 0)).toEqual([]);
    }
  }
  const standing = new Set(
    layout.decks.flatMap((deck) => deck.plan.open.map((one) => keyOf(moved(one, deck)))),
  );
  const landings = layout.planks.flatMap(({ x, y, height }) => [
    keyOf({ x, y: y - 1 }),
    keyOf({ x, y: y + height }),
  ]);
  expect(landings.filter((key) => !standing.has(key))).toEqual([]);
  expect(
    layout.pieces.filter(({ art, width, height }) => !ART.has(art) || !(width > 0 && height > 0)),
  ).toEqual([]);
}

describe("ships side by side", () => {
  const ships = Object.values(STOCK);

  test("every stock ship can be walked from end to end and boarded, and nobody can walk off", () => {
    expect(ships).toHaveLength(40);
    for (let index = 0; index < ships.length; index += 2) expectSound(ships.slice(index, index + 2));
  });

  test("so can the oddest ships, and three in a row", () => {
    expectSound([hull(1, 1, battery(3)), hull(10, 200, battery(8)), hull(0, 0)]);
    expectSound([hull(2000, 1000, battery(200)), hull(100, 30, battery(200))]);
  });

  test("so can any ship", () => {
    const weapon = fc.record({
      family: fc.constantFrom(...FAMILIES),
      arcs: fc.subarray([...ARCS]),
      tons: fc.nat(10),
    });
    const ship = fc.record({
      keel: fc.nat(200),
      beam: fc.oneof(fc.nat(35), fc.nat(110)),
      img: fc.constantFrom("", ...ships.map(({ img }) => img)),
      material: fc.constantFrom(...MATERIALS),
      ram: fc.constantFrom(...RAMS),
      weapons: fc.array(weapon, { maxLength: 12 }).map((all) => ({ ...all })),
    });
    const sound = fc.property(ship, ship, (...pair) =>
      expectSound(pair.map((one, index) => ({ ...STOCK.cog, ...one, id: `${index}` }))),
    );
    fc.assert(sound, { seed: 25, numRuns: 40 });
  });

  test("a large token can cross a plank and climb to the quarterdeck", () => {
    const layout = layOutDecks([STOCK.galleon, STOCK.nautiloid]);
    const [galleon, nautiloid] = layout.decks;
    const walked = reachable(layout, { x: 0, y: nautiloid.y + 1 }, 2);
    expect(walked.has(keyOf({ x: galleon.x + 2, y: 2 }))).toBe(true);
  });
});

describe("a deck", () => {
  test.each([
    [250, 25, 50, 5, false],
    [21, 6, 5, 2, false],
    [1, 1, 3, 1, false],
    [600, 200, 120, 40, false],
    [2000, 100, 120, 20, true],
  ])("of %i feet by %i is %i squares by %i", (keel, beam, length, across, isCropped) => {
    expect(deckPlan(hull(keel, beam))).toMatchObject({ hull: { length, beam: across }, isCropped });
  });

  test("of a stock ship has room for all of its weapons", () => {
    const short = Object.values(STOCK).filter(
      (ship) => deckPlan(ship).mounts.length < Object.keys(ship.weapons).length,
    );
    expect(short.map(({ name }) => name)).toEqual([]);
  });

  test("shows no stowed weapon, and shares its room among the sides when there are too many", () => {
    expect(deckPlan(hull(100, 30, { spare: { ...battery(1).w0, stowed: true } })).mounts).toEqual([]);
    const weapons = battery(200);
    const arcs = deckPlan(hull(600, 200, weapons)).mounts.map(({ id }) => weapons[id].arcs[0]);
    expect(ARCS.map((arc) => arcs.filter((one) => one === arc).length)).toEqual([15, 15, 15, 15]);
  });

  test("uses no picture of more than 2048 pixels a side", () => {
    const sides = [...ART.values()].flatMap((file) =>
      /width="(\d+)" height="(\d+)"/.exec(file).slice(1).map(Number),
    );
    expect(Math.max(...sides)).toBeLessThanOrEqual(2048);
  });
});

describe("standing places", () => {
  const layout = layOutDecks([STOCK.hammership, STOCK.squidship, STOCK.wasp]);
  const [, squid] = layout.decks;
  const ship = squid.ship.id;

  test("a weapon's crew stand beside it, and boarders where a plank from their own ship lands", () => {
    const give = placeGiver(layout);
    for (const mount of squid.plan.mounts) {
      const around = moved(
        { ...mount, width: mount.width + 2, height: mount.height + 2 },
        { x: squid.x - 1, y: squid.y - 1 },
      );
      expect(isWithin(give({ ship, post: mount.id }), around)).toBe(true);
    }
    const [fromAbove, fromBelow] = [STOCK.hammership, STOCK.wasp].map(({ id }) =>
      give({ ship, post: "rail", toward: id }),
    );
    expect(layout.planks).toContainEqual({ x: fromAbove.x, y: fromAbove.y - 2, width: 1, height: 2 });
    expect(layout.planks).toContainEqual({ x: fromBelow.x, y: fromBelow.y + 1, width: 1, height: 2 });
  });

  test("no square is given twice, a full deck spills over, and a full map gives none", () => {
    const small = layOutDecks([STOCK.wasp, STOCK.flitter]);
    const give = placeGiver(small);
    const large = give({ ship: STOCK.wasp.id, post: "deck", size: 2 });
    const others = Array.from({ length: 99 }, () => give({ ship: STOCK.flitter.id, post: "constructor" }));
    const given = [
      ...squaresOf({ ...large, width: 2, height: 2 }),
      ...others.filter((one) => one !== null),
    ].map(keyOf);
    const room = small.decks.flatMap(({ plan }) => plan.open).length + 2 * small.planks.length;
    expect([given.length, new Set(given).size]).toEqual([room, room]);
    expect(isWithin(others[0], small.decks[1])).toBe(true);
    expect(others.at(-1)).toBeNull();
  });
});
