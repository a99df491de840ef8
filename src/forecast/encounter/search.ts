// Finds forces that a party beats as often as is asked, by playing them.
import { minBy } from "es-toolkit";
import type { BattleFile } from "../../engine/battle-file.ts";
import { standings } from "../../engine/status.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import type { Player } from "../forecast.ts";
import { addTally, emptyTally, forecastOf, type Tally } from "../tally.ts";
import type { Force } from "./forces.ts";
import type { EncounterOffer, EncounterRequest } from "./request.ts";
import type { Meeting } from "./set-up.ts";

/** So that a forecast with the same seed plays on dice that the search has not seen. */
const SEED_OFFSET = 7919;

/** The odds are promised within 10 points, and the measurement may be out by the rest. */
const NEAR = 0.07;
const NEAR_ENOUGH_TO_STOP = 0.045;

/** A force is played this often at first, and then half as often again each time, up to the runs that confirm it. */
const FIRST_RUNS = 12;
const CONFIRMING_RUNS = 160;

/** Each offer's search ends after this many battles, and takes another leader after this many forces. A count and not a clock, so that a seed always gives the same offers. */
export const MOST_RUNS_EACH = 620;
const FORCES_PER_LEADER = 7;

/** How fast the log odds fall as a force's weight rises. */
export const STEEPNESS = 4;

/** In weight: how much further from the best guess a force may be for having one vessel, or one sort, fewer. */
const SIMPLICITY = 0.02;

interface Trial {
  force: Force;
  file: BattleFile;
  tally: Tally;
}

function chanceOf({ tally }: Trial): number {
  return (tally.wins[0] ?? 0) / tally.runs;
}

export function logOdds(wins: number, runs: number): number {
  return Math.log((wins + 0.5) / (runs - wins + 0.5));
}

/** The search for one offer, among the forces of some leaders. */
export class Search {
  runs = 0;
  readonly #trials: Trial[] = [];
  readonly #request: EncounterRequest;
  readonly #meeting: Meeting;
  readonly #play: Player;
  readonly #wanted: number;

  constructor(request: EncounterRequest, meeting: Meeting, play: Player) {
    this.#request = request;
    this.#meeting = meeting;
    this.#play = play;
    this.#wanted = request.chance / 100;
  }

  /** `guess` is the weight that should give the odds. */
  async find(leaders: Iterable<Force[]>, guess: number): Promise<EncounterOffer | undefined> {
    for (const forces of leaders) {
      const own: Trial[] = [];
      while (own.length < FORCES_PER_LEADER && this.runs < MOST_RUNS_EACH - CONFIRMING_RUNS) {
        const aim = this.#aim(own) ?? this.#aim(this.#trials) ?? guess;
        const untried = forces.filter((force) => !own.some((trial) => trial.force === force));
        const force = minBy(
          untried,
          ({ weight, vessels }) =>
            Math.abs(weight - aim) + SIMPLICITY * (vessels.length + new Set(vessels).size),
        );
        // Another leader may come nearer than this one can.
        if (!force || (own.length > 0 && Math.abs(force.weight - aim) > 0.25)) break;
        const trial = this.#begin(force);
        own.push(trial);
        do await this.#playOn(trial, Math.max(FIRST_RUNS, trial.tally.runs >> 1));
        while (this.#mayBeNear(trial) && trial.tally.runs < CONFIRMING_RUNS);
        if (trial.tally.runs >= CONFIRMING_RUNS && this.#miss(trial) <= NEAR_ENOUGH_TO_STOP)
          return this.#offer(trial);
      }
      if (this.runs >= MOST_RUNS_EACH - CONFIRMING_RUNS) break;
    }
    const nearest = minBy(this.#trials, (trial) => this.#miss(trial) + 0.5 / Math.sqrt(trial.tally.runs));
    if (nearest) await this.#playOn(nearest, CONFIRMING_RUNS);
    return nearest && this.#offer(nearest);
  }

  #begin(force: Force): Trial {
    const file = this.#meeting.against(force, this.#request.enemySide);
    const trial = { force, file, tally: emptyTally(standings(BATTLE_FILES.opening(file))) };
    this.#trials.push(trial);
    return trial;
  }

  async #playOn({ file, tally }: Trial, wanted: number): Promise<void> {
    const runs = Math.min(wanted, CONFIRMING_RUNS - tally.runs);
    if (runs === 0) return;
    addTally(
      tally,
      await this.#play({
        battle: BATTLE_FILES.opening(file).battle,
        seed: this.#request.seed + SEED_OFFSET,
        from: tally.runs,
        runs,
      }),
    );
    this.runs += runs;
  }

  #miss(trial: Trial): number {
    return Math.abs(chanceOf(trial) - this.#wanted);
  }

  #mayBeNear(trial: Trial): boolean {
    return this.#miss(trial) <= 0.02 + Math.sqrt((this.#wanted * (1 - this.#wanted)) / trial.tally.runs);
  }

  /** The weight that these trials point to. Those with even results say most, and the latest counts double. */
  #aim(trials: readonly Trial[]): number | undefined {
    let [total, trust] = [0, 0];
    for (const [index, { force, tally }] of trials.entries()) {
      const wins = tally.wins[0] ?? 0;
      const off = logOdds(wins, tally.runs) - logOdds(100 * this.#wanted, 100);
      const own = (2 ** index * Math.sqrt(tally.runs)) / (1 + off ** 2);
      total += own * (force.weight + off / STEEPNESS);
      trust += own;
    }
    return trust > 0 ? total / trust : undefined;
  }

  #offer(trial: Trial): EncounterOffer {
    const { force, file, tally } = trial;
    return {
      force,
      file,
      forecast: forecastOf(tally, standings(BATTLE_FILES.opening(file)), this.#request.seed),
      near: this.#miss(trial) <= NEAR,
    };
  }
}
