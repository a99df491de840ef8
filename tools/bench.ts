import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { partition } from "es-toolkit";
import { printTargets } from "./benchmarks/targets.ts";
import build from "./build.ts";
import { Fault } from "./fault.ts";
import { inScratchFolder } from "./files.ts";
import { bundle } from "./targets/bundle.ts";

/** Each benchmark, with the builds that it needs. These are parts of `benchmarks/main.ts`. */
const IN_NODE: Record<string, string[]> = {
  forecast: ["system", "cli"],
  turns: ["system"],
  volley: ["system"],
  heroes: ["system"],
  encounters: ["system", "cli"],
  pairs: ["system"],
};

/** These are files of `test/benchmarks/`, and run in Chromium. */
const IN_BROWSER: Record<string, string[]> = {
  fleet: ["system", "module"],
  openings: ["system", "module", "cli", "practice"],
  regions: ["system"],
  clicks: ["system"],
  effects: ["system"],
  map: ["system"],
};

/** Runs the benchmarks that are named, or else all. An argument that starts with a dash is an option for Node. */
export default async function bench(args: string[]): Promise<void> {
  const [nodeOptions, named] = partition(args, (arg) => arg.startsWith("-"));
  const needs = { ...IN_NODE, ...IN_BROWSER };
  const names = named.length > 0 ? named : Object.keys(needs);
  const unknown = names.find((name) => !Object.hasOwn(needs, name));
  if (unknown)
    throw new Fault(`No benchmark is called ${unknown}. There are: ${Object.keys(needs).join(", ")}.`);
  await build([...new Set(names.flatMap((name) => needs[name] ?? []))]);

  await inScratchFolder(async (outDir) => {
    const env = { ...process.env, BENCH_TARGETS: join(outDir, "targets.jsonl") };
    const passes = (...command: string[]): boolean =>
      spawnSync(process.execPath, command, { stdio: "inherit", env }).status === 0;
    const [inNode, inBrowser] = partition(names, (name) => name in IN_NODE);
    const failed: string[] = [];
    if (inNode.length > 0) {
      // They are bundled as the product is, since Vite's own loader would slow every call between modules.
      const output = { entryFileNames: "bench.mjs" };
      await bundle({
        ssr: { noExternal: true },
        build: { ssr: "tools/benchmarks/main.ts", outDir, rolldownOptions: { output } },
      });
      const script = join(outDir, output.entryFileNames);
      if (!passes("--expose-gc", ...nodeOptions, script, ...inNode)) failed.push(...inNode);
    }
    failed.push(...inBrowser.filter((name) => !passes("tools/run.js", `../test/benchmarks/${name}`)));
    printTargets(env.BENCH_TARGETS);
    if (failed.length > 0) throw new Fault(`These benchmarks did not finish: ${failed.join(", ")}.`);
  });
}
