import { cp } from "node:fs/promises";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { type DocumentData, withTypeNames } from "../../src/foundry/data/creation-data.ts";
import manifest from "../../system.json";
import { Fault } from "../fault.ts";
import { inScratchFolder, writeJson } from "../files.ts";
import { type FoundryPackage, relocated } from "../targets/packages.ts";
import type { BySlug } from "./folder.ts";
import { stableId } from "./ids.ts";
import type { Library } from "./library.ts";

/** Foundry migrates data stamped with an older build and refuses a newer, so this is the oldest that we run on. */
const STATS = { coreVersion: manifest.compatibility.minimum };

/** A host would take our version for its own, so only the system stamps it. */
function statsOf({ kind }: FoundryPackage): object {
  return kind === "system" ? { ...STATS, systemId: manifest.id, systemVersion: manifest.version } : STATS;
}

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
};
const EMBEDDED = ["items", "pages", "results"] as const;

type Source = { _id?: string } & Partial<Record<(typeof EMBEDDED)[number], Source[]>>;

/** Without its `_key`, a document is left out of a pack in silence. */
function keyed(source: Source, stats: object, collections: string[], ids: string[]): Source {
  const document = {
    ...source,
    _id: ids.at(-1),
    _key: `!${collections.join(".")}!${ids.join(".")}`,
    _stats: stats,
  };
  for (const name of EMBEDDED) {
    document[name] &&= document[name].map((child, index) =>
      keyed(child, stats, [...collections, name], [...ids, child._id ?? stableId(...ids, name, index)]),
    );
  }
  return document;
}

/** A compiled pack's documents, each with its embedded ones. Reads a copy, since LevelDB rewrites what it opens. */
export function readPack(path: string): Promise<object[]> {
  return inScratchFolder(async (scratch) => {
    const documents: object[] = [];
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), scratch, {
      transformEntry(document) {
        documents.push(document);
        return false;
      },
    });
    return documents;
  });
}

async function compile(
  name: string,
  collection: string,
  entries: BySlug<Source>,
  stats: object,
  path: string,
): Promise<void> {
  await inScratchFolder(async (scratch) => {
    for (const [slug, source] of entries)
      await writeJson(
        join(scratch, `${slug}.json`),
        keyed(source, stats, [collection], [stableId(name, slug)]),
      );
    await compilePack(scratch, path);
  });
  const { length } = await readPack(path);
  if (length !== entries.size)
    throw new Fault(`packs/${name}: ${entries.size} sources gave ${length} documents`);
}

export async function compilePacks(
  { packs }: Library,
  target: FoundryPackage,
  folder: string,
): Promise<void> {
  const declared = manifest.packs.map(({ name }) => name);
  for (const name of new Set([...declared, ...Object.keys(packs)])) {
    const pack = manifest.packs[declared.indexOf(name)];
    const entries = packs[name];
    if (!pack || !entries)
      throw new Fault(`The pack "${name}" must be in both system.json and tools/packs/library.ts`);
    const collection = COLLECTIONS[pack.type];
    if (!collection) throw new Fault(`system.json: the build knows no packs of type ${pack.type}`);
    const isTyped = pack.type === "Actor" || pack.type === "Item";
    const sources = relocated([...entries], target).map(
      ([slug, data]) =>
        [slug, isTyped ? withTypeNames(data as DocumentData, target.typeName) : data] as const,
    );
    const [first = "", ...copies] = target.packNames(pack).map((shipped) => join(folder, "packs", shipped));
    await compile(name, collection, new Map(sources), statsOf(target), first);
    for (const copy of copies) await cp(first, copy, { recursive: true });
  }
}
