import { expect, test } from "vitest";
import { isFormula, rollFormula } from "../../src/engine/dice/formula.ts";

test.each([
  ["1d4+2", 6],
  [" 2D6 - 1 ", 11],
  ["d8", 8],
  ["1d6+1d4+3", 13],
  ["0", 0],
  ["100d1000+10000", 110_000],
])("%j is a formula that gives at most %i", (text, most) => {
  expect(rollFormula(text, (sides) => sides, "damage").total).toBe(most);
});

test.each(["", "d", "2d", "0d6", "1d0", "1d6+", "1d6*2", "1d6-1d4", "1.5", "1 2", "six"])(
  "%j is not a formula",
  (text) => expect(isFormula(text)).toBe(false),
);

test.each(["101d6", "60d6+41d6", "1d1001", "10001", "1+".repeat(20) + "1"])("%j is past a limit", (text) =>
  expect(isFormula(text)).toBe(false),
);
