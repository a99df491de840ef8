// Puts a battle file on the table: afresh, as it was saved, or as it was left.
import type { BattleFile } from "../../engine/battle-file.ts";
import type { Command } from "../../engine/command.ts";
import { LocalBattle, type Played } from "../../engine/local-battle.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { t } from "../words.ts";
import { explain } from "../../ui/i18n.ts";
import { playedAs, savedSide, vesselsIn } from "./sides.ts";
import { type Setting, Table } from "./table.ts";

/** More turns than any side can have before the player's first. It only ends a battle in which they never get one. */
const MOST_OPENING_TURNS = 200;

export type Terms = Omit<Setting, "setUp" | "name"> & { seed: number };

/** Plays a file's commands, so many to each entry of the history. */
export function replayInSteps(file: BattleFile, steps: readonly number[]): LocalBattle | Refusal {
  if (vesselsIn(file).length === 0) return refusal("Practice.noShips");
  const local = LocalBattle.replay(BATTLE_FILES, { ...file, commands: [] }) as LocalBattle;
  let done = 0;
  for (const size of steps) {
    const refused = local.play(() => file.commands.slice(done, done + size));
    if (refused) return refusal("Practice.brokenCommand", { number: done + 1, reason: explain(t, refused) });
    done += size;
  }
  return local;
}

/** One command to each step, except that sides which were handed over together are taken back together. */
function stepsOf(commands: readonly Command[]): number[] {
  const steps: number[] = [];
  for (const [index, { type }] of commands.entries()) {
    const joins = type === "delegate" && commands[index - 1]?.type === "delegate";
    steps.push(joins ? (steps.pop() ?? 0) + 1 : 1);
  }
  return steps;
}

/** A battle on fresh dice, played up to the first decision that is the player's. */
export function beginBattle(file: BattleFile, { seed, ...terms }: Terms): Table | Refusal {
  const chosen = { ...playedAs(file, terms.side), dice: [], seed };
  if (!chosen.commands.some(({ type }) => type === "start")) chosen.commands.push({ type: "start" });
  const local = replayInSteps(chosen, stepsOf(chosen.commands));
  if (isRefusal(local)) return local;
  const table = new Table(local, { ...terms, name: file.name, setUp: 0 });
  for (let turn = 0; turn < MOST_OPENING_TURNS && table.computerDue !== undefined; turn++)
    if (table.playComputer()) break;
  table.setting.setUp = local.history.length;
  return table;
}

/** The entries up to the start, and the computer's turns before the player's first order. */
function setUpOf({ history }: LocalBattle): number {
  const start = history.findIndex(({ commands }) => commands[0]?.type === "start");
  const isComputers = ({ commands: [command], battle }: Played): boolean =>
    !!command &&
    command.type !== "delegate" &&
    "ship" in command &&
    battle.selfFlying.includes(command.ship ?? "");
  const first = history.findIndex((played, index) => index > start && !isComputers(played));
  if (start < 0) return 0;
  return first < 0 ? history.length : first;
}

/** A saved battle, played up to where it was saved. */
export function openSaved(file: BattleFile, fileName: string): Table | Refusal {
  const local = replayInSteps(file, stepsOf(file.commands));
  if (isRefusal(local)) return local;
  return new Table(local, {
    name: file.name || fileName.replace(/\.json$/i, ""),
    sample: null,
    side: savedSide(local.opening, local.battle.selfFlying),
    openBook: true,
    setUp: setUpOf(local),
  });
}

/** The table's battle as it stood before it began, to be fought again. */
export function beforeStart({ local, setting }: Table): BattleFile {
  const file = local.toFile();
  const start = file.commands.findIndex(({ type }) => type === "start");
  return { ...file, name: setting.name, commands: file.commands.slice(0, start < 0 ? Infinity : start) };
}
