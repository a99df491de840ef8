import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "../..");

const OUTPUTS = { system: "dist", module: "build/module", cli: "build/cli.js", practice: "build/practice" };

/** Where a target's build is. `npm test` builds before it tests; Vitest run by itself does not. */
export function built(target: keyof typeof OUTPUTS): string {
  const path = join(ROOT, OUTPUTS[target]);
  if (!existsSync(path)) throw new Error(`${OUTPUTS[target]} is missing: run npm run build -- ${target}`);
  return path;
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wildspace-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
