import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { VesselKind } from "../engine/ruleset.ts";
import type { Vessel } from "../engine/state/vessel.ts";
import { fail } from "./terminal.ts";

/** Something else that the build made, by its path in the package. This code runs as `build/cli.js`. */
export function built(pathInPackage: string): string {
  const path = join(import.meta.dirname, "..", pathInPackage);
  return existsSync(path) ? path : fail("notBuilt", { path });
}

/** The compendium's vessels of a kind. */
export async function stockOf({ key }: VesselKind): Promise<Vessel[]> {
  return (
    (JSON.parse(await readFile(built("build/stock.json"), "utf8")) as Record<string, Vessel[]>)[key] ?? []
  );
}
