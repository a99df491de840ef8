import type { Standing } from "../engine/status.ts";

const LOSSES = ["lost", "fled", "boarded", "taken", "damage", "casualties"] as const;
type Losses = Record<(typeof LOSSES)[number], number>;

export interface Forecast {
  runs: number;
  seed: number;
  draws: number;
  /** `low` and `high` bound the chance of winning with 95% confidence. */
  sides: { name: string; wins: number; low: number; high: number }[];
  /** How many battles lasted 1, 2, 3… rounds. */
  rounds: number[];
  /** The share of battles in which each was lost, fled, was boarded, or was taken by surrender or as a prize, and the mean damage and casualties that it took. */
  ships: ({ name: string; side: string } & Losses)[];
}

/** A battle that is still open after this many rounds is a draw. */
export const MOST_ROUNDS = 200;

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function interval(wins: number, runs: number): { low: number; high: number } {
  const centre = wins + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((wins * (runs - wins)) / (runs || 1) + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  return { low: Math.max(0, (centre - margin) / scale), high: Math.min(1, (centre + margin) / scale) };
}

/** Totals of finished battles, in whole numbers, so that they add up alike in any order. Each list is by ship. */
export interface Tally {
  runs: number;
  /** How many commands they took, which tells what they cost on any computer. */
  commands: number;
  /** A side's wins are counted under its first ship. */
  wins: number[];
  rounds: number[];
  losses: Losses[];
}

function noLosses(): Losses {
  return { lost: 0, fled: 0, boarded: 0, taken: 0, damage: 0, casualties: 0 };
}

export function emptyTally(opening: readonly Standing[]): Tally {
  return { runs: 0, commands: 0, wins: opening.map(() => 0), rounds: [], losses: opening.map(noLosses) };
}

function addCount(counts: number[], index: number, count: number): void {
  counts[index] = (counts[index] ?? 0) + count;
}

export function addBattle(
  tally: Tally,
  opening: readonly Standing[],
  end: readonly Standing[],
  rounds: number,
  boarded: ReadonlySet<string>,
): void {
  const [winner, ...rivals] = new Set(end.filter(({ out }) => !out).map(({ side }) => side));
  // A ship with no side gives its name to the side that it forms with a prize.
  const first = opening.findIndex(
    ({ side, sideName, out }) => !out && (side === winner || sideName === winner),
  );
  tally.runs++;
  if (first >= 0 && rivals.length === 0) addCount(tally.wins, first, 1);
  addCount(tally.rounds, Math.min(MOST_ROUNDS - 1, rounds), 1);
  for (const [index, now] of end.entries()) {
    const [before, total] = [opening[index], tally.losses[index]];
    if (!before || !total) continue;
    const taken = !now.lost && (now.surrendered || now.sideName !== before.sideName);
    total.lost += Number(now.lost);
    total.fled += Number(now.out && !now.lost && !taken);
    total.boarded += Number(boarded.has(now.id));
    total.taken += Number(taken);
    total.damage += before.strength - now.strength;
    total.casualties += now.casualties - before.casualties;
  }
}

export function addTally(total: Tally, { runs, commands, wins, rounds, losses }: Tally): void {
  total.commands += commands;
  total.runs += runs;
  wins.forEach((count, index) => addCount(total.wins, index, count));
  rounds.forEach((count, index) => addCount(total.rounds, index, count));
  for (const [index, own] of total.losses.entries())
    for (const key of LOSSES) own[key] += losses[index]?.[key] ?? 0;
}

export function forecastOf(
  { runs, wins, rounds, losses }: Tally,
  opening: readonly Standing[],
  seed: number,
): Forecast {
  const sides = opening.flatMap(({ side, sideName: name }, index) => {
    const isFirst = opening.findIndex((other) => other.side === side && !other.out) === index;
    return isFirst ? { name, wins: wins[index] ?? 0, ...interval(wins[index] ?? 0, runs) } : [];
  });
  const ships = opening.flatMap(({ name, sideName: side, out }, index) => {
    const means = noLosses();
    for (const key of LOSSES) means[key] = (losses[index]?.[key] ?? 0) / (runs || 1);
    return out ? [] : { name, side, ...means };
  });
  const draws = sides.reduce((left, side) => left - side.wins, runs);
  return { runs, draws, sides, rounds: Array.from(rounds, (count) => count ?? 0), ships, seed };
}
