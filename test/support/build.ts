import { existsSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

const OUTPUTS = { system: "dist", cli: "build/cli.js", practice: "build/practice" };

/** Where a target's build is. `npm test` builds before it tests; Vitest run by itself does not. */
export function built(target: keyof typeof OUTPUTS): string {
  const path = join(ROOT, OUTPUTS[target]);
  if (!existsSync(path)) throw new Error(`${OUTPUTS[target]} is missing: run npm run build -- ${target}`);
  return path;
}
