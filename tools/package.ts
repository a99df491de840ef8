import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { version } from "../package.json";
import { replaceFolder } from "../src/cli/replace-folder.ts";
import build from "./build.ts";
import { Fault } from "./fault.ts";
import { type FoundryPackage, MODULE, SYSTEM } from "./targets/packages.ts";

export async function zipFolder(folder: string): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(folder, path).replaceAll(sep, "/")] = await readFile(path);
  }
  return zipSync(files);
}

/** Under GitHub Actions, the manifest gets the addresses of the repository and tag that are being released. */
export function stamped({ kind: packageKind, manifest }: FoundryPackage, env: NodeJS.ProcessEnv): object {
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
    manifest: `${url}/releases/latest/download/${packageKind}.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}

/** For each package, the two files that Foundry's installer fetches: the manifest, and a zip with it at its root. */
export default async function release(): Promise<void> {
  const packages = [SYSTEM, MODULE].map((target) => ({
    ...target,
    text: JSON.stringify(stamped(target, process.env), null, 2),
  }));
  await build(packages.map(({ kind }) => kind));
  await replaceFolder("release", async (release) => {
    for (const { kind, folder, manifest, text } of packages) {
      for (const place of [folder, release]) await writeFile(join(place, `${kind}.json`), text);
      await writeFile(join(release, `${manifest.id}.zip`), await zipFolder(folder));
      console.error(`Built release/${manifest.id}.zip and release/${kind}.json`);
    }
  });
}
