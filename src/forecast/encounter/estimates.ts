// Estimates the party's odds against every force from its weight, and corrects them by each force that is played.
// It is a Gaussian process on the log odds: forces that have ships in common tend to be misjudged alike.
import type { Force } from "./forces.ts";

/** What is believed of the party's log odds against one force. */
export interface Estimate {
  mean: number;
  variance: number;
}

/** How fast the log odds fall as a force's weight rises. */
const STEEPNESS = 4;

/** The variance of each error in a first estimate. */
const PRIOR_VARIANCE = {
  /** In the party's own strength, which heroes can put far out. Every force shares it. */
  party: 12,
  /** In what numbers are worth against this party. */
  numbers: 0.5,
  sortOfVessel: 1,
  sameVessels: 0.12,
  /** In what one grade of crew is worth. Under Skill-based 3e a grade can move the odds by 30 points. */
  oneForce: 0.15,
};

export function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

/** What some battles alone say. A fraction of a win and of a loss is added, so that a clean sweep has finite odds. */
export function measured(wins: number, runs: number): Estimate {
  const losses = runs - wins;
  return { mean: Math.log((wins + 0.2) / (losses + 0.2)), variance: 1 / (wins + 0.5) + 1 / (losses + 0.5) };
}

/** Joins two independent estimates, trusting the surer more. */
export function combined(one: Estimate, other: Estimate): Estimate {
  const trust = one.variance / (one.variance + other.variance);
  return { mean: one.mean + trust * (other.mean - one.mean), variance: trust * other.variance };
}

/** How much of their error two forces share. */
function covariance(one: Force, other: Force): number {
  let alike = 0;
  for (const vessel of one.vessels) for (const each of other.vessels) if (each === vessel) alike++;
  return (
    PRIOR_VARIANCE.party +
    PRIOR_VARIANCE.numbers * Math.log(one.vessels.length) * Math.log(other.vessels.length) +
    (PRIOR_VARIANCE.sortOfVessel * alike) / (one.vessels.length * other.vessels.length) +
    (one.vessels === other.vessels ? PRIOR_VARIANCE.sameVessels : 0) +
    (one === other ? PRIOR_VARIANCE.oneForce : 0)
  );
}

export class Candidate implements Estimate {
  readonly force: Force;
  mean: number;
  variance: number;
  /** How far each measurement so far has moved it, for each standard deviation of surprise. */
  readonly #gains: number[] = [];

  constructor(force: Force, partyWeight: number) {
    this.force = force;
    this.mean = STEEPNESS * (partyWeight - force.weight);
    this.variance = covariance(force, force);
  }

  /** Corrects the estimates of `all`, this one among them, by some new battles against this force. */
  correctAll(all: readonly Candidate[], result: Estimate): void {
    const spread = Math.sqrt(this.variance + result.variance);
    const surprise = (result.mean - this.mean) / spread;
    const own = [...this.#gains];
    for (const other of all) {
      const explained = own.reduce((total, gain, index) => total + gain * (other.#gains[index] ?? 0), 0);
      const gain = (covariance(this.force, other.force) - explained) / spread;
      other.#gains.push(gain);
      other.mean += gain * surprise;
      other.variance -= gain ** 2;
    }
  }
}
