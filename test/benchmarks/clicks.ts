import { clickCosts } from "./click-costs.ts";
import { inChromium, inWorld } from "./worlds.ts";

const CLICKS = { move: "A move", shot: "A hit", nextRound: "Next Round", endCombat: "End Combat" };

export default inChromium(async () => {
  for (const ships of [3, 100]) {
    const { costs } = await inWorld({}, (world) => clickCosts(world, ships));
    for (const [click, { bytes, tripsToResult, trips, draws }] of Object.entries(costs)) {
      const kilobytes = (bytes / 1000).toFixed(1);
      console.log(
        `${CLICKS[click]} among ${ships} ships: ${kilobytes} kB; round trips: ${tripsToResult} to the result, ${trips} in all; most draws of a window: ${draws}`,
      );
    }
  }
});
