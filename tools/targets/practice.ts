import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { replaceFolder } from "../../src/cli/replace-folder.ts";
import { PACKAGE_PATH } from "../../src/ui/assets.ts";
import { writeJson } from "../files.ts";
import { writeBattles, writeStock } from "../packs/battles.ts";
import { readLibrary } from "../packs/library.ts";
import { bundle } from "./bundle.ts";
import { handlebars } from "./handlebars.ts";

/** The practice table as a static site, with the stock beside the pictures and samples, which have their paths in Foundry. */
export async function buildPractice(): Promise<string> {
  const { battles, vessels, people } = readLibrary(".");
  await replaceFolder("build/practice", async (folder) => {
    // The rules, the templates and the words are all needed for the first screen, so they share a chunk.
    const build = { outDir: resolve(folder), chunkSizeWarningLimit: 1000 };
    await bundle({ root: "src/practice", plugins: [handlebars()], build });
    await cp("assets", join(folder, PACKAGE_PATH, "assets"), { recursive: true });
    await writeBattles(battles, join(folder, PACKAGE_PATH));
    await writeStock(vessels, join(folder, PACKAGE_PATH));
    await writeJson(join(folder, PACKAGE_PATH, "crew.json"), people);
  });
  return "build/practice/";
}
