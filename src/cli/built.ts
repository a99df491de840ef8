import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail } from "./terminal.ts";

/** Something else that the build made, by its path in the package. This code runs as `build/cli.js`. */
export function built(pathInPackage: string): string {
  const path = join(import.meta.dirname, "..", pathInPackage);
  return existsSync(path) ? path : fail("notBuilt", { path });
}
