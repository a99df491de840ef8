import type { Command } from "./command.ts";
import { record, requireGm } from "./context.ts";
import type { Dice } from "./dice/dice.ts";
import { notingNewcomers } from "./ending.ts";
import type { BattleEvent } from "./events.ts";
import { testMorale } from "./morale.ts";
import { refuse } from "./refusal.ts";
import { type BattleContext, type CommandContext, commandsIn } from "./ruleset.ts";
import { SHARED_COMMANDS } from "./shared-commands.ts";
import { findVessel } from "./state/battle.ts";

const SHARED = commandsIn(SHARED_COMMANDS);

/** Records the first overridden rule, so that the card can show it. */
function recordOverride(context: CommandContext, command: Command): void {
  const [waived] = context.waived ?? [];
  const vessel = waived && findVessel(context.battle, ("ship" in command && command.ship) || "");
  if (vessel) record(context, "warning", vessel, { refusal: waived });
}

/** Carries a command out in place, and gives what happened. A refusal is thrown, and may leave the battle half changed. */
export function applyCommand(
  { battle, rules, viewer }: BattleContext,
  command: Command,
  dice: Dice,
): BattleEvent[] {
  const waived = command.override ? [] : undefined;
  const context: CommandContext = { battle, rules, viewer, dice, events: [], waived };
  const definition = rules.commands[command.type] ?? SHARED[command.type] ?? refuse("notInRuleset");
  if (command.override) requireGm(context);
  notingNewcomers(context, () => {
    definition.apply(context, command);
    rules.afterCommand?.(context);
  });
  testMorale(context);
  recordOverride(context, command);
  return context.events;
}
