import { existsSync, readdirSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { id, version } from "../../../system.json";
import { t } from "../../ui/english.ts";
import { built } from "../built.ts";
import { replaceFolder } from "../replace-folder.ts";
import type { Subcommand } from "../subcommand.ts";
import { fail, Failure, print } from "../terminal.ts";

function dataFolder(dir: string): string {
  const inside = join(dir, "Data");
  const isData = !existsSync(inside) && (basename(dir) === "Data" || existsSync(join(dir, "systems")));
  return isData ? dir : inside;
}

export function installPath(dir: string): string {
  return join(dataFolder(resolve(dir)), "systems", id);
}

/** A checkout has a manifest too, but it holds someone's work. */
function isReplaceable(path: string): boolean {
  const names = existsSync(path) ? readdirSync(path) : [];
  return names.length === 0 || (names.includes("system.json") && !names.includes("package.json"));
}

async function copySystem(path: string): Promise<void> {
  try {
    if (!isReplaceable(path)) fail("Install.notOurs", { path });
    const system = built("dist");
    await replaceFolder(path, (folder) => cp(system, folder, { recursive: true }));
  } catch (error) {
    if (error instanceof Failure) throw error;
    fail("Install.failed", { path, reason: (error as Error).message });
  }
}

export const install: Subcommand = {
  words: "Install",
  operand: "DIR",
  async run(given) {
    const dir = resolve(given);
    if (existsSync(dir) && !statSync(dir).isDirectory()) fail("Install.notFolder", { dir });
    const isNew = !existsSync(dataFolder(dir));
    const path = installPath(dir);
    await copySystem(path);
    print(t("Cli.Install.done", { version, path }));
    if (isNew) print(t("Cli.Install.noData", { dir }));
  },
};
