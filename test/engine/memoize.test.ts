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

test("an answer that fails to come is asked for again", async () => {
  const [known, owner] = [memoizeByContent<Promise<string>>(), {}];
  await expect(known(owner, 1, () => Promise.reject(new Error("No template")))).rejects.toThrow(
    "No template",
  );
  expect(await known(owner, 1, () => Promise.resolve("A line"))).toBe("A line");
});
