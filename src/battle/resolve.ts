import { enablePatches, produceWithPatches } from "immer";
import type { Dice, Die, Purpose } from "../rules/dice.ts";
import { type Change, changesFrom } from "./changes.ts";
import type { Command } from "./commands.ts";
import type { BattleEvent } from "./events.ts";
import type { Play, Situation } from "./play.ts";
import { insist, type Refusal, Refused, refuse } from "./refusal.ts";
import { RULESETS, shipRules, strayRefusal } from "./rulesets.ts";
import type { Battle } from "./state/battle.ts";
import type { Viewer } from "./viewer.ts";

enablePatches();

export interface Outcome {
  battle: Battle;
  changes: Change[];
  events: BattleEvent[];
  /** Every die, in the order rolled. */
  dice: (Die & { purpose: Purpose })[];
}

export function situationOf(battle: Battle, viewer: Viewer): Situation {
  return { battle, rules: shipRules(battle.ruleset), viewer };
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

/** Carries a command out in place. A refusal is thrown, and may leave the battle half changed. */
export function enact(play: Play, command: Command): void {
  const ruleset = RULESETS[play.battle.ruleset];
  const ruling = ruleset.rulings[command.type] ?? refuse("notInRuleset");
  if (command.type === "start" && play.viewer.gm) insist(strayRefusal(play.battle));
  ruling(play, command as never);
  ruleset.afterRuling?.(play);
}

/** Rules on a command. The same battle, command and dice always give the same outcome; `battle` is left as it was. */
export function resolve(battle: Battle, command: Command, dice: Dice, viewer: Viewer): Outcome | Refusal {
  const events: BattleEvent[] = [];
  const rolled: Outcome["dice"] = [];
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      enact({ ...situationOf(draft, viewer), dice: tableDice(dice, command.dice, rolled), events }, command);
    });
    return { battle: after, changes: changesFrom(patches, battle, after), events, dice: rolled };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
