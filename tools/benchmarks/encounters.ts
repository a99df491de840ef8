// Times `wildspace encounter` against a forecast in the same run, and checks its odds on dice that it has not seen.
import { execFileSync, spawn } from "node:child_process";
import { on, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mean, median, range } from "es-toolkit";
import { FORMAT } from "../../src/engine/migrate.ts";
import type { Forecast } from "../../src/forecast/tally.ts";
import { inScratchFolder } from "../files.ts";
import { armedStock } from "./pairs.ts";
import { noteTarget } from "./targets.ts";

const PARTIES = {
  classic: "Navy",
  "skill-based": "Traders",
  galleon: "Lamplighters",
  mirror: "Blue",
  ambush: "Navy",
};
const CHANCES = [25, 50, 65, 85];

/** The targets for a first offer, in the time that a forecast takes for one battle of `ambush`. */
const MOST_BATTLES = { ambush: 365, fleet: 2000 };

export function wildspace(...args: string[]): string {
  return execFileSync(process.execPath, ["build/cli.js", ...args], { encoding: "utf8", stdio: "pipe" });
}

function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Finds an encounter and saves it as `file`. Gives how long that took, and the percentage of `runs` other battles that the party wins. */
function tryBuilder(
  battle: string,
  side: string,
  chance: number,
  file: string,
  runs = 500,
): { seconds: number; won: number } {
  const seconds = secondsOf(() =>
    writeFileSync(
      file,
      wildspace("encounter", battle, "--side", side, `--chance=${chance}`, `--seed=${chance}`),
    ),
  );
  const { sides } = JSON.parse(
    wildspace("forecast", file, `--runs=${runs}`, "--seed=99", "--json"),
  ) as Forecast;
  return { seconds, won: Math.round((100 * (sides.find(({ name }) => name === side)?.wins ?? 0)) / runs) };
}

/** How long the command takes to show a figure on a terminal, from the moment that it is started. */
async function secondsToFirstFigure(battle: string): Promise<number> {
  const start = performance.now();
  const asTerminal = "--import=data:text/javascript,process.stderr.isTTY=true";
  const command = spawn(process.execPath, [asTerminal, "build/cli.js", "forecast", battle], {
    env: { ...process.env, TERM: "xterm" },
  });
  const ended = once(command, "exit");
  let seconds = NaN;
  for await (const [line] of on(command.stderr, "data", { close: ["end"] })) {
    if (!/\r[1-9]\d*\//.test(String(line))) continue;
    seconds = (performance.now() - start) / 1000;
    break;
  }
  command.kill();
  await ended;
  return seconds;
}

function sixTsunamis(): string {
  const tsunami = armedStock("classic").find(({ name }) => name === "Tsunami");
  const ships = range(6).map((index) => ({ ...tsunami, id: `tsunami-${index}`, side: "Empire" }));
  return JSON.stringify({ format: FORMAT, ruleset: "classic", ships });
}

export function printEncounters(): Promise<void> {
  return inScratchFolder(async (folder) => {
    const [file, fleet] = [join(folder, "encounter.json"), join(folder, "fleet.json")];
    const whole = median(range(3).map(() => secondsOf(() => wildspace("forecast", "ambush", "--runs=1000"))));
    const noteOffer = (party: string, seconds: number, most: number): void => {
      const battles = Math.round((1000 * seconds) / whole);
      console.log(
        `A first offer for ${party}: ${seconds.toFixed(1)} s, as long as ${battles} battles of ambush`,
      );
      noteTarget(
        `A first offer for ${party}, against the time of ${most} battles of ambush`,
        battles / most,
        1,
      );
    };

    const waits: number[] = [];
    while (waits.length < 5) waits.push(await secondsToFirstFigure("ambush"));
    const first = median(waits);
    console.log(
      `A forecast of ambush: its first figure after ${first.toFixed(2)} s, which is ${((100 * first) / whole).toFixed(0)}% of its ${whole.toFixed(1)} s`,
    );
    noteTarget("A forecast's first figure, start-up included, against half a second", first / 0.5, 1);

    for (const [sample, side] of Object.entries(PARTIES)) {
      const results = CHANCES.map((chance) => ({ chance, ...tryBuilder(sample, side, chance, file) }));
      const told = results.map(
        ({ chance, won, seconds }) => `${chance}% gave ${won}% in ${seconds.toFixed(1)} s`,
      );
      console.log(`Encounters for ${sample}: ${told.join("; ")}`);
      if (sample === "ambush")
        noteOffer(sample, mean(results.map(({ seconds }) => seconds)), MOST_BATTLES.ambush);
    }

    writeFileSync(fleet, sixTsunamis());
    const { seconds, won } = tryBuilder(fleet, "Empire", 65, file, 150);
    console.log(`An encounter for six Tsunamis: 65% gave ${won}%`);
    noteOffer("six Tsunamis", seconds, MOST_BATTLES.fleet);
  });
}
