import { existsSync, readdirSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { id as moduleId } from "../../../module.json";
import { id, version } from "../../../system.json";
import { t } from "../../ui/english.ts";
import { built } from "../built.ts";
import { replaceFolder } from "../replace-folder.ts";
import { fail, Failure, print, type Subcommand } from "../terminal.ts";

function dataFolder(dir: string): string {
  const inside = join(dir, "Data");
  const isData = !existsSync(inside) && (basename(dir) === "Data" || existsSync(join(dir, "systems")));
  return isData ? dir : inside;
}

const PACKAGES = {
  system: { built: "dist", path: ["systems", id], manifest: "system.json" },
  module: { built: "build/module", path: ["modules", moduleId], manifest: "module.json" },
};

type Kind = keyof typeof PACKAGES;

export function installPath(dir: string, kind: Kind): string {
  return join(dataFolder(resolve(dir)), ...PACKAGES[kind].path);
}

/** A checkout has a manifest too, but it holds someone's work. */
function isReplaceable(path: string, kind: Kind): boolean {
  const names = existsSync(path) ? readdirSync(path) : [];
  return names.length === 0 || (names.includes(PACKAGES[kind].manifest) && !names.includes("package.json"));
}

async function copyPackage(path: string, kind: Kind): Promise<void> {
  try {
    if (!isReplaceable(path, kind)) fail("Install.notOurs", { path });
    const source = built(PACKAGES[kind].built);
    await replaceFolder(path, (folder) => cp(source, folder, { recursive: true }));
  } catch (error) {
    if (error instanceof Failure) throw error;
    fail("Install.failed", { path, reason: (error as Error).message });
  }
}

export const install: Subcommand = {
  words: "Install",
  operand: "DIR",
  options: { module: { type: "boolean" } },
  async run(given, options) {
    const kind = options.module ? "module" : "system";
    const dir = resolve(given);
    if (existsSync(dir) && !statSync(dir).isDirectory()) fail("Install.notFolder", { dir });
    const isNew = !existsSync(dataFolder(dir));
    const path = installPath(dir, kind);
    await copyPackage(path, kind);
    print(t(kind === "module" ? "Cli.Install.moduleDone" : "Cli.Install.done", { version, path }));
    if (isNew) print(t("Cli.Install.noData", { dir }));
  },
};
