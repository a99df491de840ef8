import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { median } from "es-toolkit";
import Handlebars from "handlebars";
import { applyCommand } from "../../src/engine/apply-command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { type Outcome, resolve } from "../../src/engine/resolve.ts";
import { type Battle, isUnderWay } from "../../src/engine/state/battle.ts";
import { GM } from "../../src/engine/viewer.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { CARDS, RULESETS } from "../../src/rulesets/index.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { t } from "../../src/ui/english.ts";
import { startScriptBytes } from "../start-script.ts";
import { printEncounters, wildspace } from "./encounters.ts";
import { broadside, deckFights, duel, linesInTerrain, linesOfBattle, playTurn } from "./fleets.ts";
import printHeroes from "./heroes.ts";
import { pairsReport } from "./pairs.ts";
import { noteTarget } from "./targets.ts";

/** The median of several runs, in milliseconds, after one to warm up. */
function timed(runs: number, work: (run: number) => unknown): number {
  const times = Array.from({ length: runs + 1 }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
  return times.slice(1).sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

/**
 * The processor time of a turn on autopilot, as the median of 7 runs after 2 to warm up.
 * Each run plays so many turns on fresh copies of the battle, until it has played 2,000.
 */
function turnMicroseconds(battle: Battle, each: number): number {
  const turns = 2000;
  const dice = seededDice(1);
  const runs = Array.from({ length: 9 }, () => {
    const copies = Array.from({ length: turns / each }, () =>
      RULESETS.context({ ...structuredClone({ ...battle, terrain: [] }), terrain: battle.terrain }, GM),
    );
    const before = process.cpuUsage();
    for (const context of copies) {
      if (!isUnderWay(context.battle)) applyCommand(context, { type: "start" }, dice);
      for (let turn = 0; turn < each; turn++) playTurn(context, dice);
    }
    return process.cpuUsage(before).user / turns;
  });
  return median(runs.slice(2));
}

function volleyMilliseconds(): number {
  const source = (name: string): string => readFileSync(`templates/card/${name}.hbs`, "utf8");
  for (const name of readdirSync("templates/card").map((file) => file.replace(".hbs", "")))
    Handlebars.registerPartial(`wildspace/card/${name}`, source(name));
  Handlebars.registerHelper({
    eq: (a: unknown, b: unknown) => a === b,
    localize: (key: string, { hash }: Handlebars.HelperOptions) =>
      t(key.replace("WILDSPACE.", ""), hash as never),
  });
  const card = Handlebars.compile(source("card"));
  const battle = broadside(30);
  const dice = seededDice(1);
  return timed(200, () => {
    const { events } = resolve(
      RULESETS.context(battle, GM),
      { type: "volley", ship: "blue", target: "red" },
      dice,
    ) as Outcome;
    if (events.filter(({ type }) => type === "shot").length !== 30)
      throw new Error("Not every weapon fired.");
    return card({ sections: CARDS.sections(allSeeing(t), events) });
  });
}

function heapsOverDuels(): string {
  const heaps: string[] = [];
  for (const runs of [1000, 4000, 5000]) {
    playBatch({ battle: duel(), seed: runs, from: 0, runs });
    gc?.();
    heaps.push((process.memoryUsage().heapUsed / 1e6).toFixed(1));
  }
  return heaps.join(", ");
}

function printForecast(): void {
  const command = (): unknown => wildspace("forecast", "mirror");
  const alone = timed(3, (seed) => playBatch({ battle: duel(), seed, from: 0, runs: 1000 }));
  console.log(
    `1,000 duels: ${(alone / 1000).toFixed(2)} s on one core; ${(timed(5, command) / 1000).toFixed(2)} s as a command on ${cpus().length}`,
  );
  console.log(`Heap after 1,000, 5,000 and 10,000 duels: ${heapsOverDuels()} MB`);
}

function printTurns(): void {
  const print = (what: string, [few = 0, many = 0]: number[]): number => {
    console.log(`${what}: ${few.toFixed(0)} and ${many.toFixed(0)} µs; ${(many / few).toFixed(1)} times`);
    return many / few;
  };
  const inLines = [20, 200].map((count) => turnMicroseconds(linesOfBattle(count), 10 * count));
  print("A turn among 20 ships and among 200", inLines);
  print("Among 20 ships, without and with 2,000 hexes of terrain", [
    inLines[0] ?? 0,
    turnMicroseconds(linesInTerrain(20, 2000), 200),
  ]);
  const onDeck = [20, 200].map((count) => turnMicroseconds(deckFights(count), 5 * count));
  const ratio = print("A turn in deck fights, among 20 ships and among 200", onDeck);
  noteTarget("A turn in deck fights: among 200 ships, against 20", ratio, 2);
}

const BENCHMARKS: Record<string, () => unknown> = {
  forecast: printForecast,
  turns: printTurns,
  volley() {
    console.log(`A 30-weapon volley and its card: ${volleyMilliseconds().toFixed(1)} ms`);
    console.log(`Script loaded at the start: ${(startScriptBytes("dist") / 1000).toFixed(1)} kB gzipped`);
  },
  heroes: printHeroes,
  encounters: printEncounters,
  pairs() {
    for (const ruleset of RULESETS.ids)
      for (const house of [false, true]) console.log(pairsReport(ruleset, house, 30));
  },
};

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const name of process.argv.slice(2)) await BENCHMARKS[name]?.();
