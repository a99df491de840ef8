import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import Handlebars from "handlebars";
import { applyCommand } from "../../src/engine/apply-command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { type Outcome, resolve } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { GM } from "../../src/engine/viewer.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { AUTOPILOTS, CARDS, RULESETS } from "../../src/rulesets/index.ts";
import { allSeeing } from "../../src/ui/cards/line.ts";
import { t } from "../../src/ui/english.ts";
import { startScriptBytes } from "../start-script.ts";
import { printEncounters, wildspace } from "./encounters.ts";
import { broadside, duel, linesInTerrain, linesOfBattle } from "./fleets.ts";
import printHeroes from "./heroes.ts";
import { pairsReport } from "./pairs.ts";

/** The median of several runs, in milliseconds, after one to warm up. */
function timed(runs: number, work: (run: number) => unknown): number {
  const times = Array.from({ length: runs + 1 }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
  return times.slice(1).sort((a, b) => a - b)[Math.floor(runs / 2)] ?? 0;
}

/** Each run plays fresh copies of the battle for ten rounds, until 2,000 turns have been played. */
function turnMicroseconds(battle: Battle): number {
  const turns = 2000;
  const each = 10 * Object.keys(battle.ships).length;
  const dice = seededDice(1);
  const milliseconds = timed(7, () => {
    for (let played = 0; played < turns; played += each) {
      const context = RULESETS.context(
        { ...structuredClone({ ...battle, terrain: [] }), terrain: battle.terrain },
        GM,
      );
      applyCommand(context, { type: "start" }, dice);
      for (let turn = 0; turn < each; turn++)
        for (const command of AUTOPILOTS.nextTurn(context)) applyCommand(context, command, dice);
    }
  });
  return (1000 * milliseconds) / turns;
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

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
const command = (): unknown => wildspace("forecast", "mirror");
const alone = timed(3, (seed) => playBatch({ battle: duel(), seed, from: 0, runs: 1000 }));
console.log(
  `1,000 duels: ${(alone / 1000).toFixed(2)} s on one core; ${(timed(5, command) / 1000).toFixed(2)} s as a command on ${cpus().length}`,
);
const [few, many] = [turnMicroseconds(linesOfBattle(20)), turnMicroseconds(linesOfBattle(200))];
console.log(
  `A turn among 20 ships: ${few.toFixed(0)} µs; among 200: ${many.toFixed(0)} µs; ${(many / few).toFixed(1)} times`,
);
const amongRocks = turnMicroseconds(linesInTerrain(20, 2000));
console.log(
  `The same 20 among 2,000 hexes of terrain: ${amongRocks.toFixed(0)} µs; ${(amongRocks / few).toFixed(1)} times`,
);
console.log(`A 30-weapon volley and its card: ${volleyMilliseconds().toFixed(1)} ms`);
console.log(`Heap after 1,000, 5,000 and 10,000 duels: ${heapsOverDuels()} MB`);
console.log(`Script loaded at the start: ${(startScriptBytes("dist") / 1000).toFixed(1)} kB gzipped`);

printHeroes();
await printEncounters();
for (const ruleset of RULESETS.ids)
  for (const house of [false, true]) console.log(pairsReport(ruleset, house, 30));
