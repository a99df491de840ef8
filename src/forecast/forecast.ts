import type { Battle } from "../engine/state/battle.ts";
import { standings } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";
import { type Player, shareOut, type StopSignal } from "./players.ts";
import { addTally, emptyTally, type Forecast, forecastOf, type Tally } from "./tally.ts";

export interface ForecastRequest {
  battle: Battle;
  runs: number;
  seed: number;
}

interface Watcher {
  /** Is given the forecast so far: before any battle, after the first, and then a few times a second. */
  onFigures?: (soFar: Forecast) => void;
  signal?: StopSignal;
}

/** Often enough to look alive, and seldom enough to be read. */
const FIGURES_MILLISECONDS = 400;

/**
 * Plays a battle many times. The same battle, runs and seed give the same forecast, with any number of players.
 * If it is stopped, it gives what a forecast of fewer runs would have.
 */
export async function forecast(
  { battle, runs, seed }: ForecastRequest,
  players: readonly Player[],
  { onFigures, signal }: Watcher = {},
): Promise<Forecast> {
  const opening = standings(RULESETS.context(battle, GM));
  const total = emptyTally(opening);
  let shownAt = -Infinity;
  const add = (tally: Tally): void => {
    addTally(total, tally);
    if (Date.now() - shownAt < FIGURES_MILLISECONDS) return;
    shownAt = Date.now();
    onFigures?.(forecastOf(total, opening, seed));
  };
  onFigures?.(forecastOf(total, opening, seed));
  await shareOut({ battle, seed, from: 0, runs }, players, add, signal);
  return forecastOf(total, opening, seed);
}
