import { chmod } from "node:fs/promises";
import { writeJson } from "../files.ts";
import { writeStock } from "../packs/battles.ts";
import { readLibrary } from "../packs/library.ts";
import { readWeapons } from "../packs/weapons.ts";
import { bundle } from "./bundle.ts";

const COMMAND = "build/cli.js";

/** The `wildspace` command, with its libraries inside it, and the stock weapons and vessels beside it. */
export async function buildCli(): Promise<string> {
  await bundle({
    ssr: { noExternal: true },
    build: {
      ssr: "src/cli/wildspace.ts",
      outDir: "build",
      rolldownOptions: { output: { entryFileNames: "cli.js", postBanner: "#!/usr/bin/env node" } },
    },
  });
  const output = { entryFileNames: "worker.js" };
  await bundle({
    ssr: { noExternal: true },
    build: { ssr: "src/cli/worker.ts", outDir: "build", rolldownOptions: { output } },
  });
  await chmod(COMMAND, 0o755);
  const weapons = [...readWeapons(".")].map(([slug, { weapon }]) => [slug, weapon]);
  await writeJson("build/weapons.json", Object.fromEntries(weapons));
  await writeStock(readLibrary(".").vessels, "build");
  return COMMAND;
}
