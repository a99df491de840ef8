import { expect, test } from "vitest";
import { memoizeByContent } from "../../src/engine/memoize.ts";

test("an answer is kept for its owner until the content differs, even by a change in place", () => {
  const known = memoizeByContent<{ hull: { value: number } }>();
  const [owner, source] = [{}, { hull: { value: 45 } }];
  const read = (whose = owner) => known(whose, source, () => structuredClone(source));
  const first = read();
  expect([read() === first, read({}) === first, Object.isFrozen(first.hull)]).toEqual([true, false, true]);
  source.hull.value = 41;
  expect([read().hull.value, first.hull.value]).toEqual([41, 45]);
});
