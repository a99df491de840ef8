import { produceWithPatches } from "immer";
import type { Dice, Die, Purpose } from "../rules/dice.ts";
import { type Change, changesFrom } from "./changes.ts";
import type { Command } from "./commands.ts";
import { enact } from "./enact.ts";
import type { BattleEvent } from "./events.ts";
import type { Situation } from "./play.ts";
import { type Refusal, Refused, refuse } from "./refusal.ts";
import { situationOf } from "./rulesets.ts";
import type { Battle } from "./state/battle.ts";
import type { Viewer } from "./viewer.ts";

/** One command, or several that stand or fall together, each chosen once the last is carried out. */
export type Orders = Command | ((situation: Situation) => Iterable<Command>);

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
export function resolve(battle: Battle, orders: Orders, dice: Dice, viewer: Viewer): Outcome | Refusal {
  const told: Pick<Outcome, "commands" | "events" | "dice"> = { commands: [], events: [], dice: [] };
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      const situation = situationOf(draft, viewer);
      for (const command of typeof orders === "function" ? orders(situation) : [orders]) {
        told.commands.push(command);
        told.events.push(...enact(situation, command, tableDice(dice, command.dice, told.dice)));
      }
    });
    return { battle: after, changes: changesFrom(patches, battle, after), ...told };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
