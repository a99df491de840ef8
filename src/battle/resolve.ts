import { enablePatches, produceWithPatches } from "immer";
import type { Dice, Die, Purpose } from "../rules/dice.ts";
import { type Change, changesFrom } from "./changes.ts";
import type { Command, CommandOf } from "./commands.ts";
import { cutLines, grapple } from "./contact/grappling.ts";
import { collide, ram } from "./contact/ramming.ts";
import { harm } from "./damage/harm.ts";
import { dock, mend } from "./damage/repairs.ts";
import { addCondition, clearCondition, editCondition } from "./damage/rulings.ts";
import type { BattleEvent } from "./events.ts";
import { fire, volley } from "./gunnery/fire.ts";
import { reload } from "./gunnery/loading.ts";
import { leave } from "./helm/leaving.ts";
import { sail, steer } from "./helm/steering.ts";
import type { Play, Situation } from "./play.ts";
import { type Refusal, Refused, refuse } from "./refusal.ts";
import { RULESETS } from "./rulesets.ts";
import type { Battle } from "./state/battle.ts";
import { group, rollInitiative } from "./turns/initiative.ts";
import { endRound, endTurn, passTime, resume, standDown, start, stepBack } from "./turns/turns.ts";
import type { Viewer } from "./viewer.ts";

enablePatches();

const RULINGS: { [Type in Command["type"]]: (play: Play, command: CommandOf<Type>) => void } = {
  rollInitiative,
  group,
  start,
  endTurn,
  endRound,
  stepBack,
  resume,
  standDown,
  passTime,
  fire,
  volley,
  reload,
  steer,
  sail,
  leave,
  ram,
  collide,
  grapple,
  cutLines,
  harm,
  mend,
  dock,
  addCondition,
  editCondition,
  clearCondition,
};

export interface Outcome {
  battle: Battle;
  changes: Change[];
  events: BattleEvent[];
  /** Every die, in the order rolled. */
  dice: (Die & { purpose: Purpose })[];
}

export function situationOf(battle: Battle, viewer: Viewer): Situation {
  return { battle, rules: RULESETS[battle.ruleset], viewer };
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

/** Rules on a command. The same battle, command and dice always give the same outcome; `battle` is left as it was. */
export function resolve(battle: Battle, command: Command, dice: Dice, viewer: Viewer): Outcome | Refusal {
  const events: BattleEvent[] = [];
  const rolled: Outcome["dice"] = [];
  const ruling = RULINGS[command.type] as (play: Play, command: Command) => void;
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      ruling({ ...situationOf(draft, viewer), dice: tableDice(dice, command.dice, rolled), events }, command);
    });
    return { battle: after, changes: changesFrom(patches, battle, after), events, dice: rolled };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
