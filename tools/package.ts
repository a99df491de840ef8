import { readdir, readFile, writeFile } from "node:fs/promises";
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

/** Under GitHub Actions, the manifest gets the addresses of the repository and tag that are being released. */
export function stamped(env: NodeJS.ProcessEnv): object {
  const {
    GITHUB_SERVER_URL: server,
    GITHUB_REPOSITORY: repository,
    GITHUB_REF_TYPE: kind,
    GITHUB_REF_NAME: tag,
  } = env;
  if (manifest.version !== version)
    throw new Fault(`system.json has version ${manifest.version}, but package.json has ${version}.`);
  if (!server || !repository || kind !== "tag") return manifest;
  if (tag !== `v${version}`)
    throw new Fault(`The tag is ${tag}, but system.json has version ${version}. Tag it v${version}.`);
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/wildspace.zip`,
  };
}

/** The two files that Foundry's installer fetches: the manifest, and a zip with the manifest at its root. */
export default async function release(): Promise<void> {
  const text = JSON.stringify(stamped(process.env), null, 2);
  await build(["system"]);
  await writeFile("dist/system.json", text);
  await replaceFolder("release", async (folder) => {
    await writeFile(join(folder, "wildspace.zip"), await zipFolder("dist"));
    await writeFile(join(folder, "system.json"), text);
  });
  console.error("Built release/wildspace.zip and release/system.json");
}
