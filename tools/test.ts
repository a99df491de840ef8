import { exec, spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { references } from "../tsconfig.json";
import { CHROMIUM, ensureBrowser, FIREFOX } from "./browsers.ts";
import { Fault } from "./fault.ts";

/** TypeScript 7 checks ten times as fast. The linters still need version 5, whose program has the same name. */
const TSC = "node node_modules/typescript-native/bin/tsc --singleThreaded";

/** The slowest come first, so that the cores finish together. */
const CHECKS = [
  "eslint . --max-warnings 0",
  "prettier --check .",
  "oxlint --type-aware src tools",
  "npm run --silent build",
  "knip",
  "depcruise src",
  ...references.map(({ path }) => `${TSC} -p ${path}`),
];

const QUICK = ["--project=engine", "--project=browser", "--project=v14", '"--tags-filter=!sweep"'];

/** Prints a check's output in one piece when it ends, since others run beside it. */
function passes(check: string): Promise<boolean> {
  return new Promise((resolve) => {
    exec(check, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`> ${check}\n${stdout}${stderr}`);
      resolve(error === null);
    });
  });
}

/** Runs the checks, one on each core, and gives those that failed. */
async function failedChecks(): Promise<string[]> {
  const failed: string[] = [];
  const waiting = CHECKS.values();
  const work = async (): Promise<void> => {
    for (const check of waiting) if (!(await passes(check))) failed.push(check);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failed;
}

/** Runs every check even after one fails, so that one run shows all that is wrong. `--full` adds the sweeps, v13 and Firefox. */
export default async function test(args: string[]): Promise<void> {
  const { full } = parseArgs({ args, options: { full: { type: "boolean" } } }).values;
  (full ? [CHROMIUM, FIREFOX] : [CHROMIUM]).forEach(ensureBrowser);
  const start = performance.now();
  const failed = await failedChecks();
  const vitest = ["run", ...(full ? [] : QUICK)];
  console.log(`> vitest ${vitest.join(" ")}`);
  if (spawnSync("vitest", vitest, { shell: true, stdio: "inherit" }).status !== 0) failed.push("vitest");
  if (failed.length > 0) throw new Fault(["\nFailed:", ...failed].join("\n  "));
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\nAll ${CHECKS.length + 1} checks passed in ${seconds} s.`);
}
