// The two packages that are built for Foundry, from one source.
import addOn from "../../module.json";
import { SYSTEM_PATH } from "../../src/ui/assets.ts";
import system from "../../system.json";

type Pack = (typeof system.packs)[number];

export interface FoundryPackage {
  kind: "system" | "module";
  folder: string;
  manifest: { id: string; version: string; packs: { name: string; path: string }[] };
  /** The names in the manifest under which one of the system's compendiums is shipped. */
  packNames(pack: Pack): string[];
  typeName(type: string): string;
}

export const SYSTEM: FoundryPackage = {
  kind: "system",
  folder: "dist",
  manifest: system,
  packNames: ({ name }) => [name],
  typeName: (type) => type,
};

/** A compendium of Actors or Items names one game system and loads under no other, so each host has a copy. */
function modulePacks({ system: _own, ...pack }: Pack): Omit<Pack, "system">[] {
  if (pack.type !== "Actor" && pack.type !== "Item") return [pack];
  return addOn.relationships.systems.map(({ id }) => {
    const name = `${pack.name}-${id.toLowerCase()}`;
    return { ...pack, name, path: `packs/${name}`, system: id };
  });
}

function moduleManifest(): FoundryPackage["manifest"] {
  const { grid, primaryTokenAttribute, initiative, ...shared } = system;
  const packs = system.packs.flatMap(modulePacks);
  const packFolders = system.packFolders.map((folder) => ({
    ...folder,
    packs: packs.map(({ name }) => name),
  }));
  return { ...shared, ...addOn, ...{ packs, packFolders } };
}

export const MODULE: FoundryPackage = {
  kind: "module",
  folder: "build/module",
  manifest: moduleManifest(),
  packNames: (pack) => modulePacks(pack).map(({ name }) => name),
  typeName: (type) => `${addOn.id}.${type}`,
};

/** Where Foundry serves it from. */
export function pathOf({ kind, manifest }: FoundryPackage): string {
  return `${kind}s/${manifest.id}`;
}

/** Data that was made for the system, with this package's paths and compendium links. */
export function relocated<Data>(data: Data, target: FoundryPackage): Data {
  const text = JSON.stringify(data)
    .replaceAll(`"${SYSTEM_PATH}/`, `"${pathOf(target)}/`)
    .replaceAll(`Compendium.${system.id}.`, `Compendium.${target.manifest.id}.`);
  return JSON.parse(text) as Data;
}
