import { type BattleFile, sizeRefusal } from "../engine/battle-file.ts";
import { LocalBattle } from "../engine/local-battle.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { PACKAGE_PATH } from "../ui/assets.ts";
import { t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import type { Table } from "./table.ts";

/** The build makes a battle file of each of these. Only their names are bundled. */
export const SAMPLES = Object.keys(import.meta.glob("../../packs/battles/*.yaml")).map((path) =>
  path.replace(/^.*\/|\.yaml$/g, ""),
);

/** A battle played up to where it was saved, or the reason that it cannot be. */
export type Opened = { local: LocalBattle; name: string } | string;

function setUp(file: BattleFile | Refusal, source: string): Opened {
  const unopened = (reason: string): string => t("Practice.unopened", { file: source, reason });
  if (isRefusal(file)) return unopened(explain(t, file));
  const local = LocalBattle.replay(BATTLE_FILES, file);
  if (local instanceof LocalBattle) return { local, name: file.name || source };
  return unopened(t("Practice.brokenCommand", { number: local.number, reason: explain(t, local.refusal) }));
}

async function open(source: string, read: () => Promise<string>): Promise<Opened> {
  let text: string;
  try {
    text = await read();
  } catch (error) {
    return t("Practice.unopened", { file: source, reason: (error as Error).message });
  }
  return setUp(BATTLE_FILES.read(text), source);
}

export async function openSample(name: string): Promise<Opened> {
  const sample = name.trim().toLowerCase();
  if (!SAMPLES.includes(sample)) return t("Practice.noSample", { name, samples: SAMPLES.join(", ") });
  return open(sample, async () => (await fetch(`${PACKAGE_PATH}/battles/${sample}.json`)).text());
}

export async function openFile(file: File): Promise<Opened> {
  const tooLarge = sizeRefusal(file.size);
  return tooLarge ? setUp(tooLarge, file.name) : open(file.name, () => file.text());
}

export function save({ local, name }: Table): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(local.toFile())], { type: "application/json" }));
  link.download = `${name.replace(/\.json$/i, "")}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
