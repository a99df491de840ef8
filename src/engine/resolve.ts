import { produceWithPatches } from "immer";
import type { Command } from "../rulesets/3e/commands.ts";
import type { BattleEvent } from "../rulesets/3e/events.ts";
import { contextOf } from "../rulesets/index.ts";
import { applyCommand } from "./apply-command.ts";
import type { BattleContext } from "./context.ts";
import type { Dice, Die, Purpose } from "./dice/dice.ts";
import { type Change, changesFrom } from "./history/changes.ts";
import { type Refusal, refuse, Refused } from "./refusal.ts";
import type { Battle } from "./state/battle.ts";
import type { Viewer } from "./viewer.ts";

/** One command, or several that stand or fall together, each chosen once the last is carried out. */
export type CommandSource = Command | ((context: BattleContext) => Iterable<Command>);

export interface Outcome {
  battle: Battle;
  commands: Command[];
  changes: Change[];
  events: BattleEvent[];
  /** Every die, in the order rolled. */
  dice: (Die & { purpose: Purpose })[];
}

/** Uses up the faces typed by hand before it rolls, and keeps a record of both. */
function tableDice(dice: Dice, typed: Command["dice"], rolled: Outcome["dice"]): Dice {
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

/** Rules on orders. The same battle, orders and dice always give the same outcome; `battle` is left as it was. */
export function resolve(
  battle: Battle,
  orders: CommandSource,
  dice: Dice,
  viewer: Viewer,
): Outcome | Refusal {
  const told: Pick<Outcome, "commands" | "events" | "dice"> = { commands: [], events: [], dice: [] };
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      const context = contextOf(draft, viewer);
      for (const command of typeof orders === "function" ? orders(context) : [orders]) {
        told.commands.push(command);
        told.events.push(...applyCommand(context, command, tableDice(dice, command.dice, told.dice)));
      }
    });
    return { battle: after, changes: changesFrom(patches, battle, after), ...told };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
