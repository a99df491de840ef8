import { existsSync, statSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { type BattleFile, sizeRefusal } from "../engine/battle-file.ts";
import { LocalBattle } from "../engine/local-battle.ts";
import { isRefusal } from "../engine/refusal.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import { built } from "./built.ts";
import { fail, printable } from "./terminal.ts";

async function locate(file: string): Promise<string> {
  if (existsSync(file) && statSync(file).isFile()) return file;
  const folder = built("dist/battles");
  const samples = (await readdir(folder)).map((name) => basename(name, ".json"));
  const sample = file.toLowerCase();
  if (!samples.includes(sample)) fail("File.missing", { file, samples: samples.join(", ") });
  return join(folder, `${sample}.json`);
}

async function readText(file: string): Promise<string> {
  try {
    return new TextDecoder().decode(await readFile(file));
  } catch (error) {
    return fail("File.unreadable", { file, reason: (error as Error).message });
  }
}

/** Opens a battle file by its path, or a sample by its name. */
async function openBattle(file: string): Promise<BattleFile> {
  const path = await locate(file);
  const battle = sizeRefusal(statSync(path).size) ?? BATTLE_FILES.read(await readText(path));
  return isRefusal(battle) ? fail("File.refused", { file, reason: explain(t, battle) }) : battle;
}

/** Plays a battle file's commands, up to where it was saved. */
export async function replayBattle(file: string): Promise<{ name: string; local: LocalBattle }> {
  const opened = await openBattle(file);
  for (const warning of BATTLE_FILES.warnings(opened))
    console.error(printable(t("Cli.Import.warning", { text: explain(t, warning) })));
  const local = LocalBattle.replay(BATTLE_FILES, opened);
  if (local instanceof LocalBattle) return { name: opened.name, local };
  return fail("Replay.refused", { file, number: local.number, reason: explain(t, local.refusal) });
}
