// Shares a forecast's runs out among threads.
import type { Battle } from "../engine/state/battle.ts";
import { standings } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { Batch } from "./play.ts";
import { addTally, emptyTally, type Forecast, forecastOf, type Tally } from "./tally.ts";

/** Plays one batch, on this thread or another. */
export type Player = (batch: Batch) => Promise<Tally>;

export interface ForecastRequest {
  battle: Battle;
  runs: number;
  seed: number;
}

/** Small enough that the threads finish together. */
const BATCH_RUNS = 25;

/** The same battle, runs and seed give the same forecast, with any number of players. */
export async function forecast(
  { battle, runs, seed }: ForecastRequest,
  players: readonly Player[],
  onProgress?: (share: number) => void,
): Promise<Forecast> {
  const opening = standings(RULESETS.context(battle, GM));
  const total = emptyTally(opening);
  let next = 0;
  const work = async (play: Player): Promise<void> => {
    while (next < runs) {
      const from = next;
      next = Math.min(runs, from + BATCH_RUNS);
      addTally(total, await play({ battle, seed, from, runs: next - from }));
      onProgress?.(total.runs / runs);
    }
  };
  await Promise.all(players.map(work));
  return forecastOf(total, opening, seed);
}

/** How many threads are worth starting. */
export function threadsFor(runs: number, cores: number): number {
  return Math.max(1, Math.min(cores, Math.floor(runs / (2 * BATCH_RUNS))));
}
