import { Fault } from "./fault.ts";
import { buildCli } from "./targets/cli.ts";
import { buildPackage } from "./targets/foundry.ts";
import { MODULE, SYSTEM } from "./targets/packages.ts";
import { buildPractice } from "./targets/practice.ts";

const TARGETS = new Map([
  ["system", () => buildPackage(SYSTEM)],
  ["module", () => buildPackage(MODULE)],
  ["cli", buildCli],
  ["practice", buildPractice],
]);

/** Builds the targets named, or all of them. */
export default async function build(names: string[] = []): Promise<void> {
  const all = [...TARGETS.keys()];
  for (const name of names.length > 0 ? names : all) {
    const target = TARGETS.get(name);
    if (!target) throw new Fault(`There is no build target "${name}". Choose from: ${all.join(", ")}.`);
    // On stderr, since `npm pack` builds too and its own output is read by scripts.
    console.error(`Built ${await target()}`);
  }
}
