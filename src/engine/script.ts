// Plays a battle file's `commands` by today's rules.
import type { BattleFile } from "./battle-file.ts";
import type { Dice } from "./dice/dice.ts";
import { asRolled } from "./dice/faces.ts";
import { seededDice } from "./dice/seeded.ts";
import { isRefusal, type Refusal, refusal } from "./refusal.ts";
import { resolve } from "./resolve.ts";
import type { BattleContext } from "./ruleset.ts";
import type { SavedEntry } from "./saved-entries.ts";
import { allVessels } from "./state/battle.ts";

/** The most vessels times commands in a script. Every turn looks at every vessel, so this bounds its time. */
const MOST_WORK = 1_000_000;

export interface PlayedScript {
  entries: SavedEntry[];
  /** The file's faces that no command drew. */
  unused: number[];
}

/** Why a script cannot be played, and which command the rules refused if any did, counted from 1. */
export interface BrokenScript {
  refusal: Refusal;
  number?: number;
}

/** Gives a check to run on each command's events. A command that plays several turns counts once for each. */
export function workMeter(
  vessels: number,
  commands: number,
): (events: readonly { type: string }[]) => Refusal | null {
  let count = commands;
  return (events) => {
    count += Math.max(0, events.filter(({ type }) => type === "turnBegan").length - 1);
    return count * vessels > MOST_WORK
      ? refusal("File.tooMuchPlay", { vessels, most: Math.floor(MOST_WORK / vessels) })
      : null;
  };
}

export function playScript(
  context: BattleContext,
  { commands, dice: faces, seed }: Pick<BattleFile, "commands" | "dice" | "seed">,
): PlayedScript | BrokenScript {
  const seeded = seededDice(seed + faces.length);
  let drawn = 0;
  const dice: Dice = (sides, purpose) => faces[drawn++] ?? seeded(sides, purpose);
  const workRefusal = workMeter(allVessels(context.battle).length, commands.length);
  const entries: SavedEntry[] = [];
  let { battle } = context;
  for (const command of commands) {
    const outcome = resolve({ ...context, battle }, command, dice);
    if (isRefusal(outcome)) return { refusal: outcome, number: entries.length + 1 };
    const { changes, events, dice: rolled } = outcome;
    const tooMuch = workRefusal(events);
    if (tooMuch) return { refusal: tooMuch };
    entries.push({ command: rolled.length > 0 ? asRolled(command, rolled) : command, changes, events });
    battle = outcome.battle;
  }
  return { entries, unused: faces.slice(drawn) };
}
