import { produceWithPatches } from "immer";
import { applyCommand } from "./apply-command.ts";
import type { Command } from "./command.ts";
import type { Dice, Purpose } from "./dice/dice.ts";
import type { RolledDie } from "./dice/faces.ts";
import type { BattleEvent } from "./events.ts";
import { type Change, changesFrom } from "./history/changes.ts";
import { type Refusal, refuse, Refused } from "./refusal.ts";
import type { BattleContext, PlayableContext } from "./ruleset.ts";
import type { Battle } from "./state/battle.ts";
import { TERRAIN_OF_DRAFT } from "./state/terrain.ts";

/** One command, or several that stand or fall together, each chosen once the last is carried out. */
export type CommandSource = Command | ((context: BattleContext) => Iterable<Command>);

export interface Outcome {
  battle: Battle;
  commands: Command[];
  changes: Change[];
  events: BattleEvent[];
  /** Every die, in the order rolled. */
  dice: RolledDie[];
}

/** Uses up the faces typed by hand before it rolls, and keeps a record of both. */
function recordedDice(dice: Dice, typed: Command["dice"], rolled: Outcome["dice"]): Dice {
  const used = new Map<Purpose, number>();
  return (sides, purpose) => {
    const index = used.get(purpose) ?? 0;
    used.set(purpose, index + 1);
    const face = typed?.[purpose]?.[index] ?? dice(sides, purpose);
    if (face > sides) refuse("badFace", { face, sides });
    rolled.push({ sides, face, purpose });
    return face;
  };
}

/** Rules on commands. The same battle, commands and dice always give the same outcome; `battle` is left as it was. */
export function resolve(
  { battle, rules, viewer }: PlayableContext,
  source: CommandSource,
  dice: Dice,
): Outcome | Refusal {
  const log: Pick<Outcome, "commands" | "events" | "dice"> = { commands: [], events: [], dice: [] };
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      TERRAIN_OF_DRAFT.set(draft.terrain, battle.terrain);
      const context = { battle: draft, rules, viewer };
      for (const command of typeof source === "function" ? source(context) : [source]) {
        log.commands.push(command);
        log.events.push(...applyCommand(context, command, recordedDice(dice, command.dice, log.dice)));
      }
    });
    return { battle: after, changes: changesFrom(patches, battle, after), ...log };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
