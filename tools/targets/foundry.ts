import { cp, readdir, readFile } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { mapValues } from "es-toolkit";
import { replaceFolder } from "../../src/cli/replace-folder.ts";
import { valueAt } from "../../src/engine/plain-data.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { ENGLISH } from "../../src/ui/english.ts";
import { translator } from "../../src/ui/i18n.ts";
import { writeDeckArt } from "../deck-art/deck-art.ts";
import { writeJson } from "../files.ts";
import { writeBattles } from "../packs/battles.ts";
import { compilePacks } from "../packs/compile.ts";
import { type Library, readLibrary } from "../packs/library.ts";
import { writeSounds } from "../sounds/sounds.ts";
import { bundle } from "./bundle.ts";
import { type FoundryPackage, pathOf, relocated } from "./packages.ts";

const COPIED = ["LICENSE", "assets"];

/** The templates that Foundry uses, by name. The practice table bundles its own. */
async function systemTemplates(): Promise<string[]> {
  const files = await readdir("templates", { recursive: true });
  const names = files.flatMap((file) => /^(.+)\.hbs$/.exec(file.replaceAll(sep, "/"))?.[1] ?? []);
  return names.filter((name) => !name.startsWith("practice/")).sort();
}

/** The templates that Foundry's others include. */
async function partials(): Promise<string[]> {
  const names = await systemTemplates();
  const sources = await Promise.all(names.map((name) => readFile(`templates/${name}.hbs`, "utf8")));
  return names.filter((name) => sources.some((source) => source.includes(`"wildspace/${name}"`)));
}

/** For the quick start and the system check, in `src/foundry/tools/build-info.ts`. */
async function shipped({ battles, packs }: Library): Promise<object> {
  const samples = RULESETS.ids.flatMap((id) => {
    const slugs = [...battles].filter(([, { ruleset }]) => ruleset === id).map(([slug]) => slug);
    // The sample that is named after a ruleset is the way into it.
    return slugs.sort((a, b) => Number(b === id) - Number(a === id));
  });
  return {
    samples,
    templates: await systemTemplates(),
    packSizes: Object.fromEntries(Object.entries(packs).map(([name, { size }]) => [name, size])),
  };
}

const CLASS_NAMES = { class: true, function: false };

async function bundleFor(target: FoundryPackage, outDir: string, library: Library): Promise<void> {
  await bundle({
    define: {
      SHIPPED: JSON.stringify(await shipped(library)),
      PARTIALS: JSON.stringify(await partials()),
      "import.meta.env.PACKAGE_PATH": JSON.stringify(pathOf(target)),
    },
    build: {
      outDir,
      modulePreload: false,
      // A test holds the start script to its own budget, which is in gzipped bytes.
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: { wildspace: `src/foundry/${target.kind}/wildspace.ts`, styles: "styles/wildspace.scss" },
        // No lazy chunk may import the entry: loaded under another URL, it would run a second time.
        preserveEntrySignatures: "strict",
        // Each `import()` gets a file whose exports are the module's own, which a second try at a download relies on.
        experimental: { chunkOptimization: false },
        output: {
          // Foundry stores the choice of a sheet by its class name.
          minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
          // All that is needed at the start comes in one request.
          codeSplitting: {
            groups: [{ name: "start", tags: ["$initial"], test: /^(?!.*wildspace\.(ts|scss)$)/ }],
          },
          entryFileNames: "[name].js",
          chunkFileNames: ({ facadeModuleId: file }) =>
            `chunks/${file ? `${basename(dirname(file))}-` : ""}[name]-[hash].js`,
          // A picture that the styles use keeps its path, so that it is shipped once.
          assetFileNames: ({ names, originalFileNames: [original = ""] }) =>
            names.some((name) => name.endsWith(".css")) ? "wildspace.css" : original,
        },
      },
    },
  });
}

/** Foundry looks a module's type up by its whole name, whose dot nests it. */
function languageOf({ kind, manifest }: FoundryPackage): object {
  const nested = (types: object): object =>
    Object.fromEntries(
      Object.entries(types as Record<string, object>).map(([name, words]) => [
        name,
        name === "HINTS" ? nested(words) : { [manifest.id]: words },
      ]),
    );
  if (kind !== "module") return ENGLISH;
  // A host has a Weapon and a Feat of its own, in the same list as ours.
  const types = valueAt(ENGLISH, ["TYPES"]) as { Item: Record<string, string> };
  const t = translator(valueAt(ENGLISH, ["WILDSPACE"]) as object);
  const Item = mapValues(types.Item, (label) => t("Guest.itemType", { label }));
  return { ...ENGLISH, TYPES: nested({ ...types, Item }) };
}

/** A package's folder as Foundry wants it. */
export async function buildPackage(target: FoundryPackage): Promise<string> {
  const library = readLibrary(".");
  await replaceFolder(target.folder, async (folder) => {
    await bundleFor(target, folder, library);
    const templates = (await systemTemplates()).map((name) => `templates/${name}.hbs`);
    for (const path of [...COPIED, ...templates]) await cp(path, join(folder, path), { recursive: true });
    await writeJson(join(folder, `${target.kind}.json`), target.manifest);
    await writeJson(join(folder, "lang/en.json"), languageOf(target));
    await writeSounds(folder);
    await writeDeckArt(folder);
    await compilePacks(library, target, folder);
    await writeBattles(new Map(relocated([...library.battles], target)), folder);
  });
  return `${target.folder}/`;
}
