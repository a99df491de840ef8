import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { replaceFolder } from "../../src/cli/replace-folder.ts";
import { PACKAGE_PATH } from "../../src/ui/assets.ts";
import { writeBattles } from "../packs/battles.ts";
import { readLibrary } from "../packs/library.ts";
import { bundle } from "./bundle.ts";
import { handlebars } from "./handlebars.ts";

/** The practice table as a static site, with the pictures and samples at the paths that they have in Foundry. */
export async function buildPractice(): Promise<string> {
  const { battles } = readLibrary(".");
  await replaceFolder("build/practice", async (folder) => {
    await bundle({ root: "src/practice", plugins: [handlebars()], build: { outDir: resolve(folder) } });
    await cp("assets", join(folder, PACKAGE_PATH, "assets"), { recursive: true });
    await writeBattles(battles, join(folder, PACKAGE_PATH));
  });
  return "build/practice/";
}
