import fc from "fast-check";
import { expect, test } from "vitest";
import { arcsToward } from "../../../src/rulesets/3e/hexes/arcs.ts";
import { type Hex, hexesWithin, type Position } from "../../../src/engine/hex.ts";

/** Degrees to starboard of the bow, between the centres of flat-top hexes on a screen. */
function bearing(from: Position, to: Hex) {
  const east = 1.5 * (to.q - from.q);
  const south = Math.sqrt(3) * (to.r - from.r + (to.q - from.q) / 2);
  const degrees = (Math.atan2(-east, south) * 180) / Math.PI - 60 * from.heading;
  return Number((((degrees + 900) % 360) - 180).toFixed(6));
}

test("arcs agree with trigonometry: fore to 30°, the sides to 150°, and a hex on a line in both", () => {
  const coordinate = fc.integer({ min: -1000, max: 1000 });
  const position = fc.record({ q: coordinate, r: coordinate, heading: fc.nat(5) });
  fc.assert(
    fc.property(position, (from) => {
      for (const hex of hexesWithin(from, 12).filter(({ q, r }) => q !== from.q || r !== from.r)) {
        const off = bearing(from, hex);
        const expected = [
          Math.abs(off) <= 30 && "fore",
          off <= -30 && off >= -150 && "port",
          off >= 30 && off <= 150 && "starboard",
          Math.abs(off) >= 150 && "aft",
        ];
        expect(arcsToward(from, hex)).toEqual(expected.filter(Boolean));
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("the ship's own hex is in every arc", () => {
  expect(arcsToward({ q: 2, r: 3, heading: 4 }, { q: 2, r: 3 })).toEqual([
    "fore",
    "port",
    "starboard",
    "aft",
  ]);
});
