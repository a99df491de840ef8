// Times `wildspace encounter`, and checks its odds on dice that it has not seen.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Forecast } from "../../src/forecast/tally.ts";
import { inScratchFolder } from "../files.ts";

const PARTIES = {
  classic: "Navy",
  "skill-based": "Traders",
  galleon: "Lamplighters",
  mirror: "Blue",
  ambush: "Navy",
};
const CHANCES = [25, 50, 65, 85];

export function wildspace(...args: string[]): string {
  return execFileSync(process.execPath, ["build/cli.js", ...args], { encoding: "utf8", stdio: "pipe" });
}

function report(sample: keyof typeof PARTIES, folder: string): string {
  const side = PARTIES[sample];
  const file = join(folder, "encounter.json");
  const results = CHANCES.map((chance) => {
    const start = performance.now();
    writeFileSync(file, wildspace("encounter", sample, "--side", side, "--chance", String(chance)));
    const seconds = (performance.now() - start) / 1000;
    const { sides, runs } = JSON.parse(
      wildspace("forecast", file, "--runs=500", "--seed=99", "--json"),
    ) as Forecast;
    const wins = sides.find(({ name }) => name === side)?.wins ?? 0;
    return `${chance}% gave ${Math.round((100 * wins) / runs)}% in ${seconds.toFixed(1)} s`;
  });
  return `Encounters for ${sample}: ${results.join("; ")}`;
}

export function printEncounters(): Promise<void> {
  return inScratchFolder((folder) => {
    for (const sample of Object.keys(PARTIES) as (keyof typeof PARTIES)[])
      console.log(report(sample, folder));
    return Promise.resolve();
  });
}
