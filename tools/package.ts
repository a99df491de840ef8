import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { version } from "../package.json";
import { replaceFolder } from "../src/cli/replace-folder.ts";
import manifest from "../system.json";
import build from "./build.ts";
import { Fault } from "./fault.ts";

export async function zipFolder(folder: string): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
  }
  return zipSync(files);
}

/** The two files that Foundry's installer fetches: the manifest, and a zip with the manifest at its root. */
export default async function release(): Promise<void> {
  if (manifest.version !== version)
    throw new Fault(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  await build(["system"]);
  await replaceFolder("release", async (folder) => {
    await writeFile(join(folder, "wildspace.zip"), await zipFolder("dist"));
    await copyFile("dist/system.json", join(folder, "system.json"));
  });
  console.error("Built release/wildspace.zip and release/system.json");
}
