import { expect, test } from "vitest";
import { clickCosts } from "../benchmarks/click-costs.ts";
import { newWorld } from "./helpers.ts";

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
