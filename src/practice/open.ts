// The ways in which a battle comes onto the table. One that cannot be opened leaves the last as it was.
import type { BattleFile } from "../engine/battle-file.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { explain } from "../ui/i18n.ts";
import { asked, askedSeed, EVERY_SIDE, nextSeed, showInAddress } from "./address.ts";
import { tableFrom } from "./battle/kept.ts";
import { beforeStart, beginBattle, openSaved, type Terms } from "./battle/opening.ts";
import { bySide, usualSide, vesselsIn } from "./battle/sides.ts";
import type { Table } from "./battle/table.ts";
import { readFile, readSample, SAMPLES } from "./files.ts";
import { notify } from "./notice.ts";
import { putOnTable } from "./play.ts";
import { keptBattle } from "./storage.ts";
import { t } from "./words.ts";

export const FIRST_SAMPLE = "ambush";

function unopened(file: string, refusal: Refusal): string {
  return t("Practice.unopened", { file, reason: explain(t, refusal) });
}

async function replace(table: Table | Refusal, source: string): Promise<void> {
  if (isRefusal(table)) return notify(unopened(source, table));
  showInAddress(table.setting);
  await putOnTable(table);
  const warnings = BATTLE_FILES.warnings(table.local.toFile());
  if (warnings.length > 0) notify(warnings.map((warning) => explain(t, warning)).join(" "));
}

export function begin(file: BattleFile, terms: Omit<Terms, "seed">): Promise<void> {
  return replace(beginBattle(file, { ...terms, seed: nextSeed() }), file.name);
}

export async function playAgain(table: Table): Promise<void> {
  const { sample, name, openBook } = table.setting;
  const file = sample === null ? beforeStart(table) : await readSample(sample);
  if (isRefusal(file)) return notify(unopened(name, file));
  await begin(file, { sample, openBook, side: table.againstComputer ? table.setting.side : null });
}

export async function load(chosen: File): Promise<void> {
  const file = await readFile(chosen);
  await replace(isRefusal(file) ? file : openSaved(file, chosen.name), chosen.name);
}

/** The side that the address names, in any letter case. A side that the battle lacks is added to the `problems`. */
function askedSide(file: BattleFile, problems: string[]): string | null {
  const [name, sides] = [asked("side"), [...bySide(vesselsIn(file)).keys()]];
  const side = sides.find((one) => one.toLowerCase() === name?.toLowerCase());
  if (name?.toLowerCase() === EVERY_SIDE) return null;
  if (name !== null && side === undefined)
    problems.push(t("Practice.noSide", { name, sides: sides.join(", ") }));
  return side ?? usualSide(file);
}

async function askedTable(problems: string[]): Promise<Table | null> {
  const name = asked("battle") ?? FIRST_SAMPLE;
  const known = SAMPLES.find((one) => one === name.toLowerCase());
  const [sample, seed] = [known ?? FIRST_SAMPLE, asked("seed")];
  if (!known) problems.push(t("Practice.noSample", { name, samples: SAMPLES.join(", ") }));
  if (seed !== null && askedSeed() === null) problems.push(t("Practice.badSeed", { seed }));
  const file = await readSample(sample);
  const table = isRefusal(file)
    ? file
    : beginBattle(file, { sample, side: askedSide(file, problems), openBook: true, seed: nextSeed() });
  if (isRefusal(table)) problems.push(unopened(sample, table));
  return isRefusal(table) ? null : table;
}

/** The battle that was left here, or else the one that the address asks for. A fault in either gives the first sample. */
export async function openFirst(): Promise<void> {
  const kept = keptBattle();
  const resumed = kept === null ? null : tableFrom(kept);
  const problems = kept !== null && !resumed ? [t("Practice.keptDamaged")] : [];
  const table = resumed ?? (await askedTable(problems));
  if (table) await putOnTable(table);
  if (problems.length > 0) notify(problems.join(" "));
}
