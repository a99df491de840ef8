import { spawnSync } from "node:child_process";
import { join } from "node:path";
import build from "./build.ts";
import { Fault } from "./fault.ts";
import { inScratchFolder } from "./files.ts";
import { bundle } from "./targets/bundle.ts";

/** The benchmarks are bundled as the product is, since Vite's own loader would slow every call between modules. */
export default async function bench(nodeOptions: string[]): Promise<void> {
  await build(["system", "cli"]);
  await inScratchFolder(async (outDir) => {
    const output = { entryFileNames: "bench.mjs" };
    await bundle({
      ssr: { noExternal: true },
      build: { ssr: "tools/benchmarks/main.ts", outDir, rolldownOptions: { output } },
    });
    const { status } = spawnSync(
      process.execPath,
      ["--expose-gc", ...nodeOptions, join(outDir, output.entryFileNames)],
      { stdio: "inherit" },
    );
    if (status !== 0) throw new Fault("The benchmarks failed.");
  });
  for (const name of ["clicks", "effects", "map"]) {
    const { status } = spawnSync(process.execPath, ["tools/run.js", `../test/benchmarks/${name}`], {
      stdio: "inherit",
    });
    if (status !== 0) throw new Fault(`The benchmark of ${name} failed.`);
  }
}
