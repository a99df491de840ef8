import { produceWithPatches } from "immer";
import { applyCommand } from "./apply-command.ts";
import type { Command } from "./command.ts";
import type { Dice, Die, Purpose } from "./dice/dice.ts";
import type { RolledDie } from "./dice/faces.ts";
import { type BattleEvent, vesselRef } from "./events.ts";
import { type Change, changesFrom } from "./history/changes.ts";
import { type Refusal, refuse, Refused } from "./refusal.ts";
import type { BattleContext } from "./ruleset.ts";
import { type Battle, findVessel } from "./state/battle.ts";

/** One command, or several that stand or fall together, each chosen once the last is carried out. */
export type CommandSource = Command | ((context: BattleContext) => Iterable<Command>);

export interface Outcome {
  battle: Battle;
  commands: Command[];
  changes: Change[];
  events: BattleEvent[];
  /** Every die, in the order rolled. */
  dice: RolledDie[];
  /** Those of them whose faces were typed by hand. */
  typed: RolledDie[];
}

/** Whether typed faces may be used for a die that this vessel's crew roll, or with none named, the GM. */
export type MayType = (roller: string | undefined) => boolean;

type Log = Omit<Outcome, "battle" | "changes">;

/**
 * Carries a command out, using up its typed faces before it rolls.
 *
 * A face that its die cannot show is refused, but not to a player once another die has fallen: whether damage is
 * rolled at all tells of the enemy's armour, and a refusal leaves no card. That die is rolled, and the card says so.
 */
function play(context: BattleContext, command: Command, dice: Dice, mayType: MayType, log: Log): void {
  const used = new Map<Purpose, number>();
  const misfits: Die[] = [];
  const typedFace = (sides: number, purpose: Purpose): number | undefined => {
    const index = used.get(purpose) ?? 0;
    used.set(purpose, index + 1);
    const face = command.dice?.[purpose]?.[index];
    if (face === undefined || face <= sides || context.viewer.gm || log.dice.length === 0) return face;
    misfits.push({ face, sides });
    return undefined;
  };
  const events = applyCommand(context, command, (sides, purpose, roller) => {
    const typed = mayType(roller) ? typedFace(sides, purpose) : undefined;
    const die = { sides, face: typed ?? dice(sides, purpose), purpose };
    if (die.face > sides) refuse("badFace", { face: die.face, sides });
    log.dice.push(die);
    if (typed !== undefined) log.typed.push(die);
    return die.face;
  });
  const ship = findVessel(context.battle, ("ship" in command && command.ship) || "") ?? events[0]?.ship;
  if (ship && misfits[0]) events.push({ type: "faceRolled", ship: vesselRef(ship), ...misfits[0] });
  log.commands.push(command);
  log.events.push(...events);
}

/** Rules on commands. The same battle, commands and dice always give the same outcome; `battle` is left as it was. */
export function resolve(
  { battle, rules, viewer }: BattleContext,
  source: CommandSource,
  dice: Dice,
  mayType: MayType = () => true,
): Outcome | Refusal {
  const log: Log = { commands: [], events: [], dice: [], typed: [] };
  try {
    const [after, patches] = produceWithPatches(battle, (draft) => {
      const context = { battle: draft, rules, viewer };
      for (const command of typeof source === "function" ? source(context) : [source])
        play(context, command, dice, mayType, log);
    });
    return { battle: after, changes: changesFrom(patches, battle, after), ...log };
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
