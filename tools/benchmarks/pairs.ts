// Plays every pair of armed stock vessels against each other.
import { FORMAT } from "../../src/engine/migrate.ts";
import { valueAt } from "../../src/engine/plain-data.ts";
import { orRefuse } from "../../src/engine/refusal.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import type { Vessel } from "../../src/engine/state/vessel.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { addTally, emptyTally, MOST_ROUNDS, type Tally } from "../../src/forecast/tally.ts";
import { quantile } from "../../src/forecast/view.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readLibrary } from "../packs/library.ts";

const { vessels } = readLibrary(".");

/** Six hexes apart and bow to bow, at the speed of a minor helm. */
const PLACES = [
  { position: { q: -3, r: 0, heading: 5 }, speed: 2 },
  { position: { q: 3, r: 0, heading: 2 }, speed: 2 },
];

export function pairBattle(ruleset: string, pair: readonly Vessel[], house: boolean): Battle {
  const { key } = RULESETS.get(ruleset).vessel;
  const entrants = pair.map((vessel, index) => ({
    ...structuredClone(vessel),
    id: `ship${index}`,
    side: `side${index}`,
    ...(key === "ships" && PLACES[index]),
  }));
  const file = BATTLE_FILES.check({
    format: FORMAT,
    ruleset,
    options: { morale: house, crewActions: house },
    [key]: entrants,
  });
  return BATTLE_FILES.opening(orRefuse(file)).battle;
}

export function armedStock(ruleset: string): Vessel[] {
  const rules = RULESETS.get(ruleset);
  const isArmed = (vessel: Vessel): boolean =>
    Object.keys(vessel.weapons).length > 0 && !valueAt(vessel, ["nonCombatant"]);
  return [...vessels[rules.vessel.key].values()].filter(isArmed);
}

export interface PairResults {
  pairs: { names: string; median: number; undecided: number }[];
  all: Tally;
}

function playPairs(ruleset: string, house: boolean, runs: number): PairResults {
  const stock = armedStock(ruleset);
  const all = emptyTally([]);
  const pairs = stock
    .flatMap((one, index) => stock.slice(index).map((other) => [one, other]))
    .map((pair, seed) => {
      const tally = playBatch({ battle: pairBattle(ruleset, pair, house), seed, from: 0, runs });
      addTally(all, tally);
      return {
        names: pair.map(({ name }) => name).join(" and "),
        median: quantile(tally, 0.5),
        undecided: tally.rounds[MOST_ROUNDS - 1] ?? 0,
      };
    });
  return { pairs, all };
}

export function pairsReport(ruleset: string, house: boolean, runs: number): string {
  const { pairs, all } = playPairs(ruleset, house, runs);
  const longest = pairs.reduce((most, pair) => (pair.median > most.median ? pair : most));
  const undecided = ((100 * (all.rounds[MOST_ROUNDS - 1] ?? 0)) / all.runs).toFixed(2);
  return `${ruleset}, house rules ${house ? "on" : "off"}, ${pairs.length} pairs: ${undecided}% undecided, median ${quantile(all, 0.5)} rounds, longest median ${longest.median} (${longest.names})`;
}
