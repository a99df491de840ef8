// Times `wildspace encounter`, and checks its odds on dice that it has not seen.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Forecast } from "../../src/forecast/tally.ts";

const PARTIES = {
  classic: "Navy",
  "skill-based": "Traders",
  galleon: "Lamplighters",
  mirror: "Blue",
  ambush: "Navy",
};
const CHANCES = [25, 50, 65, 85];

function wildspace(...args: string[]): string {
  return execFileSync(process.execPath, ["build/cli.js", ...args], { encoding: "utf8", stdio: "pipe" });
}

export function encountersReport(sample: keyof typeof PARTIES): string {
  const side = PARTIES[sample];
  const folder = mkdtempSync(join(tmpdir(), "wildspace-"));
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
  rmSync(folder, { recursive: true });
  return `Encounters for ${sample}: ${results.join("; ")}`;
}

export const ENCOUNTER_SAMPLES = Object.keys(PARTIES) as (keyof typeof PARTIES)[];
