import type { Command } from "../rulesets/3e/commands.ts";
import type { BattleEvent } from "../rulesets/3e/events.ts";
import { gmRefusal } from "../rulesets/3e/permissions.ts";
import type { CommandRules } from "../rulesets/3e/ship-rules.ts";
import { RULESETS, strayRefusal } from "../rulesets/index.ts";
import { type BattleContext, type CommandContext, record } from "./context.ts";
import type { Dice } from "./dice/dice.ts";
import { orRefuse, refuse } from "./refusal.ts";
import { delegate, resetInitiative } from "./shared-commands.ts";

const UNDER_ANY_RULES: CommandRules = { delegate, resetInitiative };

/** The card owns up to the first rule that the GM set aside. */
function noteWaiver(context: CommandContext, command: Command): void {
  const [refusal] = context.waived ?? [];
  const id = ("ship" in command && command.ship) || "";
  const ship = context.battle.ships[id] ?? context.battle.galleons[id];
  if (refusal && ship) record(context, "warning", ship, { refusal });
}

/** Carries a command out in place, and gives what happened. A refusal is thrown, and may leave the battle half changed. */
export function applyCommand(
  { battle, rules, viewer }: BattleContext,
  command: Command,
  dice: Dice,
): BattleEvent[] {
  const context: CommandContext = {
    battle,
    rules,
    viewer,
    dice,
    events: [],
    waived: command.override ? [] : undefined,
  };
  const ruleset = RULESETS[battle.ruleset];
  const ruling = ruleset.commands[command.type] ?? UNDER_ANY_RULES[command.type] ?? refuse("notInRuleset");
  if (command.override) orRefuse(gmRefusal(context));
  if (command.type === "start" && viewer.gm) orRefuse(strayRefusal(battle));
  ruling(context, command as never);
  ruleset.afterRuling?.(context);
  noteWaiver(context, command);
  return context.events;
}
