import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { parseArgs } from "node:util";
import { references } from "../tsconfig.json";
import { CHROMIUM, ensureBrowser, FIREFOX } from "./browsers.ts";
import { Fault } from "./fault.ts";

/** TypeScript 7 checks the types. Version 5 is only a library, for the import rules and the test of language keys. */
const TSC = "node node_modules/typescript-native/bin/tsc --singleThreaded";

const BUILD = "npm run --silent build";

const CHECKS = [
  ...references.map(({ path }) => `${TSC} -p ${path}`),
  "oxlint",
  "oxfmt --check",
  "knip",
  "depcruise src",
];

const QUICK = '"--tags-filter=!sweep"';

interface Outcome {
  command: string;
  passed: boolean;
  /** What it printed, unless that has been shown already. */
  output: string;
}

function runQuietly(command: string): Promise<Outcome> {
  return new Promise((resolve) => {
    exec(command, { maxBuffer: Infinity }, (error, stdout, stderr) =>
      resolve({ command, passed: error === null, output: stdout + stderr }),
    );
  });
}

async function runChecks(): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const check of CHECKS) outcomes.push(await runQuietly(check));
  return outcomes;
}

/** Runs a command with its output on the terminal. */
async function runAloud(command: string): Promise<Outcome> {
  const env = { PICTURES: "blank", ...process.env };
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit", env }), "close");
  return { command, passed: status === 0, output: "" };
}

/**
 * Runs the static checks and then the tests in Node, beside the build and then the tests in a browser, so that no
 * core stands idle while a page waits. All run even after one fails, so that one run shows all that is wrong.
 * `--full` adds the sweeps, v13 and Firefox.
 */
export default async function test(args: string[]): Promise<void> {
  const { full } = parseArgs({ args, options: { full: { type: "boolean" } } }).values;
  (full ? [CHROMIUM, FIREFOX] : [CHROMIUM]).forEach(ensureBrowser);
  const start = performance.now();
  const [built, checked] = [runQuietly(BUILD), runChecks()];
  const vitest = (project: string): string => `vitest run "--project=${project}" ${full ? "" : QUICK}`;
  const inBrowser = built.then(() => runAloud(vitest(full ? "!engine" : "browser")));
  const inNode = Promise.all([built, checked]).then(() => runQuietly(vitest("engine")));
  const outcomes = (await Promise.all([built, checked, inNode, inBrowser])).flat();
  for (const { command, output } of outcomes) console.log(`> ${command}\n${output}`.trimEnd());
  const failed = outcomes.filter(({ passed }) => !passed).map(({ command }) => command);
  if (failed.length > 0) throw new Fault(["\nFailed:", ...failed].join("\n  "));
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(`\nAll ${outcomes.length} checks passed in ${seconds} s.`);
}
