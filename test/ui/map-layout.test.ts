import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centreOf, HEX } from "../../src/practice/map/geometry.ts";
import { SIDE_COLOURS } from "../../src/ui/dom/map-shapes.ts";
import { layOutMap, lengthOf, type MapShip, ropeOf } from "../../src/ui/map-layout.ts";
import { MELEE } from "../support/melee.ts";

function ship(id: string, q: number, r: number, more: Partial<MapShip> = {}): MapShip {
  const hex = centreOf({ q, r });
  return { id, ...hex, hex, span: HEX, tons: 40, nameWidth: 90, prominent: false, grappled: [], ...more };
}

const layOut = (ships: MapShip[], nameHeight = 18) => layOutMap(ships, { hex: HEX, nameHeight });
const pairs = <One>(all: One[]) =>
  all.flatMap((one, index) => all.slice(0, index).map((other) => [one, other]));

/** Checks that no ring or name touches another, and gives how many ships have a name. */
function expectApart(ships: MapShip[], nameHeight: number) {
  const berths = [...layOut(ships, nameHeight).berths.values()];
  const names = berths.flatMap(({ x, y, name }) => (name ? { ...name, x: x + name.x, y: y + name.y } : []));
  const gap = (a, b, axis, size) => Math.abs(a[axis] - b[axis]) - (a[size] + (b[size] ?? 0)) / 2;
  expect(pairs(berths).filter(([a, b]) => lengthOf(a, b) < a.radius + b.radius)).toEqual([]);
  expect(
    pairs(names).filter(([a, b]) => gap(a, b, "x", "width") < 0 && gap(a, b, "y", "height") < 0),
  ).toEqual([]);
  const covers = (name, ring) =>
    Math.hypot(Math.max(0, gap(name, ring, "x", "width")), Math.max(0, gap(name, ring, "y", "height"))) <
    ring.radius;
  expect(names.filter((name) => berths.some((ring) => covers(name, ring)))).toEqual([]);
  return names.length;
}

test("in any crowd, every ship is drawn in its own hex, clear of every other ship and name, in any order", () => {
  const place = fc.integer({ min: -1, max: 1 });
  const one = fc.tuple(place, place, fc.integer({ min: 0, max: 5000 }), fc.integer({ min: 0, max: 200 }));
  const crowds = fc.array(one, { maxLength: 60, size: "max" });
  const holds = fc.property(crowds, fc.integer({ min: 10, max: 70 }), (crowd, nameHeight) => {
    const ships = crowd.map(([q, r, tons, nameWidth], index) => ship(`s${index}`, q, r, { tons, nameWidth }));
    expectApart(ships, nameHeight);
    const { berths } = layOut(ships, nameHeight);
    expect(ships.filter((one) => lengthOf(one, berths.get(one.id)) >= HEX / 2)).toEqual([]);
    expect(layOut(ships.toReversed(), nameHeight).berths).toEqual(berths);
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

test.each([1.5, 1, 0.6, 0.4])("all 17 ships of a melee are named at a zoom of %d", (zoom) => {
  const ships = MELEE.map(([name, , , q, r]) =>
    ship(name, q, r, { nameWidth: (25 + 7 * name.length) / zoom }),
  );
  expect(expectApart(ships, 18 / zoom)).toBe(17);
});

test("where names must be left out, the active ship's is not", () => {
  const crowd = Array.from({ length: 40 }, (_, index) => ship(`s${index}`, index % 2, 0));
  const nameless = crowd.filter(({ id }) => !layOut(crowd).berths.get(id).name);
  expect(nameless.length).toBeGreaterThan(0);
  for (const one of nameless) {
    const { berths } = layOut(crowd.map((other) => ({ ...other, prominent: other === one })));
    expect(berths.get(one.id).name).not.toBeNull();
  }
});

test("a name turns inward at the edge of the view", () => {
  const view = { x: 0, y: -200, width: 500, height: 500 };
  const { name } = layOutMap([ship("a", 0, 0)], { hex: HEX, nameHeight: 18, view }).berths.get("a");
  expect(name.y + name.height / 2).toBeLessThanOrEqual(50);
  expect(layOut([ship("a", 0, 0)]).berths.get("a").name.y).toBeGreaterThan(50);
});

test("a ship alone stays on its token, and grows with its tonnage up to its hex", () => {
  const berths = [0, 1, 10, 60, 200, 9000].map((tons) => layOut([ship("a", 2, 1, { tons })]).berths.get("a"));
  for (const berth of berths) expect(berth).toMatchObject(centreOf({ q: 2, r: 1 }));
  const [none, least, small, large, full, huge] = berths.map(({ radius }) => radius);
  expect([none === least, least < small, small < large, large < full, full === huge]).not.toContain(false);
  expect([least > HEX / 5, huge <= HEX / 2]).toEqual([true, true]);
});

test("with no hexes, ships keep their places and sizes, and only their names make room", () => {
  const { berths } = layOut(["a", "b"].map((id) => ship(id, 0, 0, { hex: null, span: 200 })));
  for (const berth of berths.values()) expect(berth).toMatchObject({ x: 0, y: 0, radius: 100 });
  expect(berths.get("a").name).not.toEqual(berths.get("b").name);
});

test("a grapple is one line, and one with a ship that is not shown leaves no trace", () => {
  const [a, b] = [ship("a", 0, 0, { grappled: ["b", "unseen"] }), ship("b", 0, 0, { grappled: ["a"] })];
  const { berths, grapples } = layOut([a, b]);
  expect(grapples).toEqual([["a", "b"]]);
  expect(lengthOf(...ropeOf(berths.get("a"), berths.get("b")))).toBeGreaterThan(HEX / 4);
  expect(layOut([a])).toEqual(layOut([{ ...a, grappled: [] }]));
});

test("the canvas and the stylesheet give each side the same colour", () => {
  const styled = readFileSync("styles/_sides.scss", "utf8").matchAll(/\d: #(\w{6})/g);
  expect([...styled].map(([, hex]) => parseInt(hex, 16))).toEqual(SIDE_COLOURS);
});
