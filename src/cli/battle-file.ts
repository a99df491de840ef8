import { existsSync, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { sizeRefusal } from "../engine/battle-file.ts";
import type { Refusal } from "../engine/refusal.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { readBattle } from "../formats/read-battle.ts";
import { LocalBattle } from "../referee/local-battle.ts";
import { t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import { built } from "./built.ts";
import { accepted, fail, printable } from "./terminal.ts";

async function locate(file: string): Promise<string> {
  if (existsSync(file) && statSync(file).isFile()) return file;
  const folder = built("dist/battles");
  const samples = (await readdir(folder)).map((name) => basename(name, ".json"));
  const sample = file.toLowerCase();
  if (!samples.includes(sample)) fail("File.missing", { file, samples: samples.join(", ") });
  return join(folder, `${sample}.json`);
}

/** A file's bytes, or the refusal of its size, which is asked first. */
export async function readBytes(
  file: string,
  refusalOf: (size: number) => Refusal | null,
): Promise<Uint8Array | Refusal> {
  try {
    return refusalOf(statSync(file).size) ?? (await readFile(file));
  } catch (error) {
    return fail("File.unreadable", { file, reason: (error as Error).message });
  }
}

/** Opens a battle file by its path, or a sample by its name, as it stands after its entries and commands. */
export async function replayBattle(file: string): Promise<{ name: string; local: LocalBattle }> {
  const bytes = accepted(file, await readBytes(await locate(file), sizeRefusal));
  const opened = accepted(file, await readBattle(bytes));
  for (const warning of BATTLE_FILES.warnings(opened))
    console.error(printable(t("Cli.Import.warning", { text: explain(t, warning) })));
  return { name: opened.name, local: accepted(file, LocalBattle.open(opened)) };
}
