import { CHROMIUM, ensureBrowser } from "../../tools/browsers.ts";
import { openWorld } from "../double/world.ts";
import { sharedBrowser } from "../support/browser.ts";
import { clickCosts } from "./click-costs.ts";

const CLICKS = { move: "A move", shot: "A hit", nextRound: "Next Round", endCombat: "End Combat" };

export default async function clicks() {
  ensureBrowser(CHROMIUM);
  for (const ships of [3, 100]) {
    const world = await openWorld({ system: "dist", generation: 14, users: { GM: "gm", Ann: "player" } });
    const { costs } = await clickCosts(world, ships);
    await world.close();
    for (const [click, { bytes, tripsToResult, trips, draws }] of Object.entries(costs)) {
      const kilobytes = (bytes / 1000).toFixed(1);
      console.log(
        `${CLICKS[click]} among ${ships} ships: ${kilobytes} kB; round trips: ${tripsToResult} to the result, ${trips} in all; most draws of a window: ${draws}`,
      );
    }
  }
  await (await sharedBrowser()).close();
}
