import { spawnSync } from "node:child_process";
import { references } from "../tsconfig.json";
import { ensureChromium } from "./chromium.ts";
import { Fault } from "./fault.ts";

const CHECKS = [
  ...references.map(({ path }) => `tsc -p ${path}`),
  "eslint . --max-warnings 0",
  "prettier --check .",
  "depcruise src",
  "knip",
  "npm run --silent build",
  "vitest run",
];

/** Runs every check even after one fails, so that one run shows all that is wrong. */
export default function test(): void {
  const env = { ...process.env, CHROMIUM: ensureChromium() };
  const failed = CHECKS.filter((check) => {
    console.log(`\n> ${check}`);
    return spawnSync(check, { shell: true, stdio: "inherit", env }).status !== 0;
  });
  if (failed.length > 0) throw new Fault(["\nFailed:", ...failed].join("\n  "));
  console.log(`\nAll ${CHECKS.length} checks passed.`);
}
