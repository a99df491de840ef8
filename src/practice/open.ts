// The ways in which a battle comes onto the table. One that cannot be opened leaves the last as it was.
import type { BattleFile } from "../engine/battle-file.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { explain } from "../ui/i18n.ts";
import { asked, askedSeed, EVERY_SIDE, nextSeed, showInAddress } from "./address.ts";
import { readKept, tableFrom } from "./battle/kept.ts";
import { beforeStart, beginBattle, openSaved, type Terms } from "./battle/opening.ts";
import { bySide, usualSide, vesselsIn } from "./battle/sides.ts";
import type { Table } from "./battle/table.ts";
import { confirmed, notify } from "./dialog.ts";
import { readFile, readSample, SAMPLES, unreadable } from "./files.ts";
import { currentBridge, isKept, putOnTable } from "./play.ts";
import { reloadedBattle, resumedFrom, type Stored, unfinishedBattles } from "./storage.ts";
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

export async function begin(file: BattleFile, terms: Omit<Terms, "seed">): Promise<void> {
  await replace(await beginBattle(file, { ...terms, seed: nextSeed() }), file.name);
}

export async function playAgain(table: Table): Promise<void> {
  const { sample, name, openBook } = table.setting;
  const file = sample === null ? beforeStart(table) : await readSample(sample);
  if (isRefusal(file)) return notify(unopened(name, file));
  await begin(file, { sample, openBook, side: table.againstComputer ? table.setting.side : null });
}

/** What becomes of the battle on the table if another takes its place. Blank if it is over, or not yet played in. */
export function replacingNote(table: Table | undefined): string {
  if (!table?.canUndo || table.verdict) return "";
  return t(isKept() ? "Practice.replacesKept" : "Practice.replaces");
}

export async function load(chosen: File): Promise<void> {
  const { name } = chosen;
  const file = await readFile(chosen);
  const table = isRefusal(file) ? file : openSaved(file, name);
  const text = isRefusal(table) ? "" : replacingNote(currentBridge()?.table);
  if (
    text &&
    !(await confirmed({ title: t("Practice.loadTitle", { name }), text, submit: t("Practice.loadIt") }))
  )
    return;
  await replace(table, name);
}

/** One that cannot be opened stays in storage, where New battle offers to save it as a file. */
async function storedTable(stored: Stored): Promise<Table | Refusal> {
  const table = await tableFrom(stored.text).catch(unreadable);
  if (!isRefusal(table)) resumedFrom(table, stored);
  return table;
}

export async function resume(stored: Stored, name: string): Promise<void> {
  await replace(await storedTable(stored), name);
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
    : await beginBattle(file, { sample, side: askedSide(file, problems), openBook: true, seed: nextSeed() });
  if (isRefusal(table)) problems.push(unopened(sample, table));
  return isRefusal(table) ? null : table;
}

/** The latest unfinished battle of the same sample and side, and of the same seed if the address gives one. */
function unfinishedLike({ setting }: Table): Stored | undefined {
  const seed = askedSeed();
  return unfinishedBattles().find(({ text }) => {
    const kept = readKept(text);
    const isSame = kept?.setting.sample === setting.sample && kept.setting.side === setting.side;
    return isSame && (seed === null || kept.file.seed === seed);
  });
}

/** The battle that was left here, or else the one that the address asks for. A fault in either gives the first sample. */
export async function openFirst(): Promise<void> {
  const notes: string[] = [];
  const reopened = async (stored: Stored | undefined): Promise<Table | null> => {
    const table = stored ? await storedTable(stored) : null;
    if (isRefusal(table)) notes.push(t("Practice.keptDamaged", { reason: explain(t, table) }));
    return isRefusal(table) ? null : table;
  };
  let table = await reopened(
    reloadedBattle() ?? (location.search === "" ? unfinishedBattles()[0] : undefined),
  );
  if (!table) {
    const fresh = await askedTable(notes);
    const unfinished = fresh && notes.length === 0 ? await reopened(unfinishedLike(fresh)) : null;
    if (unfinished) notes.push(t("Practice.resumed"));
    table = unfinished ?? fresh;
  }
  if (table) await putOnTable(table);
  if (notes.length > 0) notify(notes.join(" "));
}
