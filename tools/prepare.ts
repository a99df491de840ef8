import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { name } from "../package.json";
import build from "./build.ts";

/**
 * Installing from a git URL with `--global`, npm links its temporary clone into the global folder, unpacks
 * through that link and then deletes the clone. A real folder in the link's place keeps what is unpacked.
 */
export function unlinkTemporaryClone(env: NodeJS.ProcessEnv, clone: string): void {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global: global, npm_config_global_prefix: prefix } = env;
  if (!fromGit || global !== "true" || !prefix) return;
  const path = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(path) || !lstatSync(path).isSymbolicLink() || realpathSync(path) !== realpathSync(clone))
    return;
  unlinkSync(path);
  mkdirSync(path);
}

/** What npm runs before it packs the project or installs it from a git URL. */
export default async function prepare(): Promise<void> {
  await build();
  unlinkTemporaryClone(process.env, ".");
}
