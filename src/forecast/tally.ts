import type { Ruleset } from "../engine/ruleset.ts";
import type { Battle } from "../engine/state/battle.ts";
import { sidesLeft, type Standing, standings } from "../engine/status.ts";
import { RULESETS } from "../rulesets/index.ts";

export interface Forecast {
  runs: number;
  seed: number;
  draws: number;
  /** `low` and `high` bound the chance of winning with 95% confidence. */
  sides: { name: string; wins: number; low: number; high: number }[];
  /** How many battles lasted 1, 2, 3… rounds. */
  rounds: number[];
  /** The share of battles in which each was lost or fled, and the mean damage and casualties that it took. */
  ships: { name: string; side: string; lost: number; fled: number; damage: number; casualties: number }[];
}

/** A battle that is still open after this many rounds is a draw. */
export const MOST_ROUNDS = 200;

const Z_95 = 1.959964;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function interval(wins: number, runs: number): { low: number; high: number } {
  const centre = wins + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const scale = runs + Z_95 ** 2;
  return { low: Math.max(0, (centre - margin) / scale), high: Math.min(1, (centre + margin) / scale) };
}

/** Running totals of finished battles, which take no more memory as they are added. */
export class Tally {
  readonly #opening: Standing[];
  readonly #rules: Ruleset;
  readonly #firstRound: number;
  readonly #totals: Omit<Forecast["ships"][number], "name" | "side">[];
  readonly #wins = new Map<string, number>();
  readonly #rounds: number[] = [];
  #runs = 0;

  constructor(opening: Battle) {
    this.#rules = RULESETS.get(opening.ruleset);
    this.#opening = standings({ battle: opening, rules: this.#rules });
    this.#firstRound = Math.max(1, opening.order.round);
    this.#totals = this.#opening.map(() => ({ lost: 0, fled: 0, damage: 0, casualties: 0 }));
  }

  add(battle: Battle): void {
    this.#runs++;
    const played = { battle, rules: this.#rules };
    const [winner, rival] = sidesLeft(played);
    if (winner !== undefined && rival === undefined)
      this.#wins.set(winner, (this.#wins.get(winner) ?? 0) + 1);
    const length = Math.min(MOST_ROUNDS - 1, battle.order.round - this.#firstRound);
    this.#rounds[length] = (this.#rounds[length] ?? 0) + 1;
    for (const [index, now] of standings(played).entries()) {
      const [before, total] = [this.#opening[index], this.#totals[index]];
      if (!before || !total) continue;
      total.lost += Number(now.lost);
      total.fled += Number(now.out && !now.lost);
      total.damage += before.strength - now.strength;
      total.casualties += now.casualties - before.casualties;
    }
  }

  result(): Omit<Forecast, "seed"> {
    const runs = this.#runs;
    const names = new Map(
      this.#opening.filter(({ out }) => !out).map(({ side, sideName }) => [side, sideName]),
    );
    const sides = [...names].map(([side, name]) => {
      const wins = this.#wins.get(side) ?? 0;
      return { name, wins, ...interval(wins, runs) };
    });
    const ships = this.#opening.flatMap(({ name, sideName, out }, index) => {
      const { lost = 0, fled = 0, damage = 0, casualties = 0 } = this.#totals[index] ?? {};
      return out
        ? []
        : {
            name,
            side: sideName,
            lost: lost / runs,
            fled: fled / runs,
            damage: damage / runs,
            casualties: casualties / runs,
          };
    });
    const draws = sides.reduce((left, { wins }) => left - wins, runs);
    return { runs, draws, sides, rounds: Array.from(this.#rounds, (count) => count ?? 0), ships };
  }
}
