// Finds forces that a party beats as often as is asked, by playing as few battles as will tell.
import { maxBy } from "es-toolkit";
import type { BattleFile } from "../../engine/battle-file.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { standings } from "../../engine/status.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { type Player, shareOut, type StopSignal } from "../players.ts";
import { addTally, emptyTally, forecastOf, interval, type Tally } from "../tally.ts";
import { type Candidate, combined, type Estimate, logOdds, measured } from "./estimates.ts";
import type { EncounterOffer, EncounterRequest } from "./request.ts";
import { Meeting } from "./set-up.ts";

/** Each force is played on dice of its own, which a forecast with the search's seed will not see either. */
const SEED_STEP = 7919;

/** An offer's odds should be within this much of those that were asked for. */
const MOST_MISS = 0.1;

/** A force is judged again after this many battles, or after a fifth as many as it has had if that is more. */
const STEP_RUNS = 8;
/** A force is played at least this often before it is offered, if the budget allows, so that its other figures mean something. */
const LEAST_RUNS = 60;
/** Until it has played this many battles, a search wants to be sure of a force. After that, likely will do. */
const PATIENT_RUNS = 200;

/**
 * What the search for one offer may spend. The commands cut it short for a great fleet, whose battles take thousands
 * each. Both are counts and not times, so that a seed always gives the same offers.
 */
const BUDGET = { runs: 720, commands: 210_000 };
/** What a command costs in a ruleset with no map, beside one that may have a course to plot. */
const COST_WITH_NO_MAP = 0.2;
/** Once this share of the budget is spent, the rest goes to forces that have already been tried. */
const EXPLORING = 0.7;

/** How the search scores a force's promise, by which it picks the next force to play. */
const PROMISE = {
  /** Added to an estimate's variance, since odds a few points off are as good as exact ones. */
  tolerance: 0.02,
  /** No variance counts for more than this, so that the first force tried is the one that the estimate points to. */
  mostVariance: 1.5,
  /** Below 1, it favours a force of which little is known, which can be dropped cheaply if it is off. */
  caution: 0.7,
  /** Taken off for each vessel, and for an escort. A small force is quicker to play, here and at the table. */
  vessel: 0.12,
  escort: 0.1,
};

/** The battles played against one force. */
interface Trial {
  file: BattleFile;
  opening: BattleContext;
  seed: number;
  tally: Tally;
}

export interface SearchTerms {
  request: EncounterRequest;
  candidates: readonly Candidate[];
  /** How much each leader is favoured, so that another seed gives other enemies. */
  favour: ReadonlyMap<Vessel | undefined, number>;
  players: readonly Player[];
  signal?: StopSignal | undefined;
}

function winsOf({ wins }: Tally): number {
  return wins[0] ?? 0;
}

/** How far the true odds may be from those wanted. */
interface Miss {
  measured: number;
  /** These two bound it by the 95% interval. */
  least: number;
  most: number;
  /** It is no more than this in nine cases of ten. */
  likely: number;
}

function missOf(tally: Tally, wanted: number): Miss {
  const { low, high } = interval(winsOf(tally), tally.runs);
  const seen = Math.abs(winsOf(tally) / tally.runs - wanted);
  const most = Math.max(wanted - low, high - wanted);
  return {
    measured: seen,
    least: Math.max(0, low - wanted, wanted - high),
    most,
    likely: (seen + 2 * most) / 3,
  };
}

/** A search for one offer after another. What each teaches about the party shortens the next. */
export class Search {
  readonly #terms: SearchTerms;
  readonly #meeting: Meeting;
  readonly #wanted: number;
  readonly #mostCommands: number;
  readonly #trials = new Map<Candidate, Trial>();
  #candidates: readonly Candidate[];
  #spent = { runs: 0, commands: 0 };

  constructor(terms: SearchTerms) {
    const { party, field, seed, chance } = terms.request;
    this.#terms = terms;
    this.#meeting = new Meeting(party, field, seed);
    this.#wanted = chance / 100;
    this.#mostCommands =
      BUDGET.commands / (RULESETS.get(party.ruleset).hexFeet === null ? COST_WITH_NO_MAP : 1);
    this.#candidates = terms.candidates;
  }

  /**
   * The next offer, or null if no force is left or the search is stopped.
   * It has another leader than the offers before it, unless those ran out of budget.
   */
  async next(): Promise<EncounterOffer | null> {
    this.#spent = { runs: 0, commands: 0 };
    while (!this.#terms.signal?.aborted) {
      const open = this.#openCandidates();
      const best = maxBy(open, (one) => this.#promise(one));
      if (!best) break;
      const trial = this.#trialOf(best);
      if (this.#shareSpent >= 1 || this.#isSettled(trial)) return this.#offer(best, trial);
      const rival = maxBy(open, (one) => (one === best ? -Infinity : this.#promise(one)));
      await this.#playWhileBest(best, trial, rival ? this.#promise(rival) : -Infinity);
      if (this.#isNearEnough(trial) && !this.#terms.signal?.aborted) return this.#offer(best, trial);
    }
    return null;
  }

  get #shareSpent(): number {
    return Math.max(this.#spent.runs / BUDGET.runs, this.#spent.commands / this.#mostCommands);
  }

  get #isExploring(): boolean {
    return this.#shareSpent < EXPLORING;
  }

  /** While the budget lasts, a force that is known to be too far off gives way to any that is not. */
  #openCandidates(): readonly Candidate[] {
    const hopeful = this.#candidates.filter((one) => !this.#isWide(this.#trials.get(one)));
    return this.#isExploring && hopeful.length > 0
      ? hopeful
      : this.#candidates.filter((one) => this.#trials.has(one));
  }

  /** How well a force is worth playing: the log of how likely it is to give the wanted odds, less its bulk. */
  #promise(candidate: Candidate, { mean, variance }: Estimate = candidate): number {
    const { vessels } = candidate.force;
    const off = (mean - logOdds(this.#wanted)) ** 2;
    // With little left to spend, all that counts is how near it is likely to be.
    if (!this.#isExploring) return -(off + variance);
    const spread = Math.min(variance, PROMISE.mostVariance) + PROMISE.tolerance;
    const fit = -off / (2 * spread) - (PROMISE.caution * Math.log(spread)) / 2;
    const bulk = PROMISE.vessel * vessels.length + (vessels[0] === vessels.at(-1) ? 0 : PROMISE.escort);
    return fit - bulk + (this.#terms.favour.get(vessels[0]) ?? 0);
  }

  #trialOf(candidate: Candidate): Trial {
    let trial = this.#trials.get(candidate);
    if (!trial) {
      const file = this.#meeting.against(candidate.force, this.#terms.request.enemySide);
      const opening = BATTLE_FILES.opening(file);
      const seed = this.#terms.request.seed + SEED_STEP * (this.#trials.size + 1);
      this.#trials.set(candidate, (trial = { file, opening, seed, tally: emptyTally(standings(opening)) }));
    }
    return trial;
  }

  /** How many battles to play next against a force, within what is left of the budget. */
  #stepFor({ runs, commands }: Tally): number {
    const affordable =
      commands > 0 ? Math.ceil(((this.#mostCommands - this.#spent.commands) * runs) / commands) : Infinity;
    return Math.min(Math.max(STEP_RUNS, Math.floor(runs / 5)), BUDGET.runs - this.#spent.runs, affordable);
  }

  /** Plays a force until it is settled or shows less promise than its rival, and then corrects every estimate. */
  async #playWhileBest(candidate: Candidate, trial: Trial, rivalPromise: number): Promise<void> {
    const { players, signal } = this.#terms;
    const { opening, tally } = trial;
    const [winsBefore, runsBefore] = [winsOf(tally), tally.runs];
    const result = (): Estimate => measured(winsOf(tally) - winsBefore, tally.runs - runsBefore);
    const wasExploring = this.#isExploring;
    const add = (more: Tally): void => {
      addTally(tally, more);
      this.#spent.runs += more.runs;
      this.#spent.commands += more.commands;
    };
    do {
      const runs = this.#stepFor(tally);
      const batch = { battle: opening.battle, seed: trial.seed, from: tally.runs, runs };
      await shareOut(batch, players, add, signal);
    } while (
      !signal?.aborted &&
      this.#shareSpent < 1 &&
      this.#isExploring === wasExploring &&
      !this.#isSettled(trial) &&
      this.#promise(candidate, combined(candidate, result())) >= rivalPromise
    );
    candidate.correctAll(this.#candidates, result());
  }

  #isNearEnough({ tally }: Trial): boolean {
    const { most, likely } = missOf(tally, this.#wanted);
    return tally.runs >= LEAST_RUNS && (this.#spent.runs < PATIENT_RUNS ? most : likely) <= MOST_MISS;
  }

  #isWide(trial: Trial | undefined): boolean {
    return !!trial && trial.tally.runs >= LEAST_RUNS && missOf(trial.tally, this.#wanted).least > MOST_MISS;
  }

  /** Whether its odds are known to be near enough or too far off, so that more battles would tell nothing. */
  #isSettled(trial: Trial): boolean {
    return this.#isWide(trial) || this.#isNearEnough(trial);
  }

  #offer({ force }: Candidate, { file, opening, tally }: Trial): EncounterOffer {
    // A great fleet has few leaders to choose from, and a later offer can better one that was cut short.
    const wasCutShort = this.#spent.commands >= this.#mostCommands;
    this.#candidates = this.#candidates.filter(({ force: other }) =>
      wasCutShort ? other !== force : other.vessels[0] !== force.vessels[0],
    );
    const miss = missOf(tally, this.#wanted);
    return {
      force,
      file,
      forecast: forecastOf(tally, standings(opening), this.#terms.request.seed),
      miss: miss.measured,
      fit: miss.likely <= MOST_MISS ? "near" : miss.measured > MOST_MISS ? "wide" : "rough",
    };
  }
}
