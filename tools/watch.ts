// Builds the system or the module again whenever a source changes, and copies it into a Foundry data folder.
import { spawnSync } from "node:child_process";
import { watch } from "node:fs";
import { cp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { installPath } from "../src/cli/commands/install.ts";
import { Fault } from "./fault.ts";
import { MODULE, SYSTEM } from "./targets/packages.ts";

const WATCHED = ["src", "templates", "styles", "lang", "assets"];
/** An editor saves a file in several steps. */
const LULL_MS = 200;

/** In a process of its own, so that it reads the sources afresh. */
function run(...args: string[]): boolean {
  return spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
}

/** Foundry holds its compendiums open, so only the first build replaces them. */
export default async function watchSources(args: string[]): Promise<void> {
  const { kind, folder: built } = args.includes("--module") ? MODULE : SYSTEM;
  const data = args.find((arg) => arg !== "--module");
  if (!data) throw new Fault("Name Foundry's data folder: npm run watch -- FOLDER");
  if (!run("tools/run.js", "build", kind, "cli") || !run("build/cli.js", "install", ...args))
    throw new Fault("Nothing is being watched.");
  const installed = installPath(data, kind);
  let changed = false;
  for (const folder of WATCHED) watch(folder, { recursive: true }, () => (changed = true));
  console.error("Watching. Reload Foundry's page after each build.");
  for (;;) {
    await pause(LULL_MS);
    if (!changed) continue;
    changed = false;
    if (!run("tools/run.js", "build", kind)) continue;
    await rm(join(installed, "chunks"), { recursive: true, force: true });
    await cp(built, installed, { recursive: true, filter: (path) => basename(path) !== "packs" });
  }
}
