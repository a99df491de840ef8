import Handlebars from "handlebars";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { replaceFolder } from "../../src/cli/replace-folder.ts";
import { PACKAGE_PATH } from "../../src/ui/assets.ts";
import { writeJson } from "../files.ts";
import { writeBattles, writeStock } from "../packs/battles.ts";
import { readLibrary } from "../packs/library.ts";
import { writeSounds } from "../sounds/sounds.ts";
import { bundle } from "./bundle.ts";

/** Makes a `.hbs` file a module whose default export is its template, for `handlebars/runtime`. */
function handlebars(): Plugin {
  return {
    name: "handlebars",
    transform: {
      filter: { id: /\.hbs$/ },
      handler(source) {
        // As Foundry compiles them.
        const compiled = Handlebars.precompile(source, { preventIndent: true }) as string;
        const code = `import Handlebars from "handlebars/runtime";
          export default Handlebars.template(${compiled});`;
        return { code, map: null };
      },
    },
  };
}

/** The practice table as a static site, with the stock beside the pictures and samples, which have their paths in Foundry. */
export async function buildPractice(): Promise<string> {
  const { battles, vessels, people } = readLibrary(".");
  await replaceFolder("build/practice", async (folder) => {
    // The rules, the templates and the words are all needed for the first screen, so they share a chunk.
    const build = { outDir: resolve(folder), chunkSizeWarningLimit: 1200 };
    await bundle({ root: "src/practice", plugins: [handlebars()], build });
    await cp("assets", join(folder, PACKAGE_PATH, "assets"), { recursive: true });
    await writeSounds(join(folder, PACKAGE_PATH));
    await writeBattles(battles, join(folder, PACKAGE_PATH));
    await writeStock(vessels, join(folder, PACKAGE_PATH));
    await writeJson(join(folder, PACKAGE_PATH, "crew.json"), people);
  });
  return "build/practice/";
}
