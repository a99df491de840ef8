import { expect, test } from "vitest";
import { clickCosts } from "../benchmarks/click-costs.ts";
import { begunAlone, newWorld, showTab } from "./helpers.ts";

// How often a window is drawn depends on the machine's speed, so only the benchmark counts that.
test("a click sends little and waits for few round trips, with a full history and many ships", async () => {
  const { costs, warnings } = await clickCosts(await newWorld(), 12);
  for (const { bytes, tripsToResult } of [costs.move, costs.shot]) {
    expect(bytes).toBeLessThanOrEqual(10_000);
    expect(tripsToResult).toBeLessThanOrEqual(2);
  }
  for (const { trips } of [costs.nextRound, costs.endCombat]) expect(trips).toBeLessThanOrEqual(4);
  expect(warnings).toEqual([]);
});

test("a sheet redraws only the tab on show, and brings another up to date as it is opened", async () => {
  const { gm, hammer } = await begunAlone();
  const sheet = await gm.openSheet(hammer.token);
  const keel = sheet.locator('[name="system.keel"]');
  const before = await keel.inputValue();
  await gm.update(hammer.actor, { system: { keel: 77 } });
  expect(await keel.inputValue()).toBe(before);
  await showTab(gm, sheet, "Construction");
  expect(await keel.inputValue()).toBe("77");
});
