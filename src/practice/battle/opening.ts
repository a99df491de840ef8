// Puts a battle file on the table: afresh, or as it was saved.
import * as v from "valibot";
import type { BattleFile } from "../../engine/battle-file.ts";
import type { Command } from "../../engine/command.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { LocalBattle, type Played } from "../../referee/local-battle.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { playedAs, savedSide, vesselsIn } from "./sides.ts";
import { type Setting, Table } from "./table.ts";

/** More turns than any side can have before the player's first. It only ends a battle in which they never get one. */
const MOST_OPENING_TURNS = 200;

export type Terms = Omit<Setting, "setUp" | "name"> & { seed: number };

function open(file: BattleFile): LocalBattle | Refusal {
  return vesselsIn(file).length === 0 ? refusal("Practice.noShips") : LocalBattle.open(file);
}

/** A script on fresh dice, played up to the first decision that is the player's. */
export async function beginBattle(file: BattleFile, { seed, ...terms }: Terms): Promise<Table | Refusal> {
  const chosen = { ...playedAs(file, terms.side), dice: [], seed };
  if (!chosen.commands.some(({ type }) => type === "start")) chosen.commands.push({ type: "start" });
  const local = open(chosen);
  if (isRefusal(local)) return local;
  const table = new Table(local, { ...terms, name: file.name, setUp: 0 });
  for (let turn = 0; turn < MOST_OPENING_TURNS && table.computerDue !== undefined; turn++)
    if (await table.playComputer()) break;
  table.setting.setUp = local.entries.length;
  return table;
}

/** The entries up to the start, and the computer's turns before the player's first order. */
function setUpOf({ entries }: LocalBattle): number {
  const start = entries.findIndex(({ command }) => command.type === "start");
  const isComputers = ({ command, battle }: Played): boolean =>
    command.type !== "delegate" && battle.selfFlying.includes(command.ship ?? "");
  const first = entries.findIndex((played, index) => index > start && !isComputers(played));
  if (start < 0) return 0;
  return first < 0 ? entries.length : first;
}

/** A saved battle as the table was showing it. For a file that does not say, the setting is read from the battle. */
export function openSaved(file: BattleFile, fileName: string, sample: string | null = null): Table | Refusal {
  const local = open(file);
  if (isRefusal(local)) return local;
  const shown = file.practice ?? {
    side: savedSide(local.opening, local.battle.selfFlying),
    openBook: true,
    setUp: setUpOf(local),
  };
  return new Table(local, {
    ...shown,
    sample,
    name: file.name || fileName.replace(/\.json$/i, "").slice(0, 200),
  });
}

/** The table's battle as it stood before it began, as a script that rolls its dice afresh. */
export function beforeStart(table: Table): BattleFile {
  const { entries, practice, ...opening } = table.toFile();
  const given = table.local.history
    .toSorted((a, b) => (a.amends ?? a.index) - (b.amends ?? b.index))
    .map(({ command }) => ({ ...command, dice: {} }));
  const start = given.findIndex(({ type }) => type === "start");
  const commands = given
    .slice(0, start < 0 ? Infinity : start)
    .filter((command) => v.is(RULESETS.commandSchema, command));
  return { ...opening, commands: commands as Command[] };
}
