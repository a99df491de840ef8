// Plays a forecast off the page's own thread.
import type { Battle } from "../../engine/state/battle.ts";
import { forecast } from "../forecast.ts";
import type { Forecast } from "../tally.ts";

export interface ForecastRequest {
  battle: Battle;
  runs: number;
  seed: number;
}

/** The number of battles played so far, and at last the forecast. */
export type ForecastProgress = number | Forecast;

const PROGRESS_REPORTS = 100;

addEventListener("message", ({ data: { battle, runs, seed } }: MessageEvent<ForecastRequest>) => {
  const every = Math.ceil(runs / PROGRESS_REPORTS);
  const report = (progress: ForecastProgress): void => postMessage(progress);
  report(forecast(battle, runs, seed, (done) => done % every === 0 && report(done)));
});
