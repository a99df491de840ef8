// Plays a forecast off the page's own thread.
import type { Battle } from "../../battle/state/battle.ts";
import { forecast } from "../../tactics/forecast.ts";
import type { Forecast } from "../../tactics/tally.ts";

export interface Commission {
  battle: Battle;
  runs: number;
  seed: number;
}

/** The number of battles played so far, and at last the forecast. */
export type Bulletin = number | Forecast;

const BULLETINS = 100;

addEventListener("message", ({ data: { battle, runs, seed } }: MessageEvent<Commission>) => {
  const every = Math.ceil(runs / BULLETINS);
  const report = (bulletin: Bulletin): void => postMessage(bulletin);
  report(forecast(battle, runs, seed, (done) => done % every === 0 && report(done)));
});
