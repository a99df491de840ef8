import { castOff } from "./cast-off.ts";
import type { Command } from "./command.ts";
import { record, requireGm, vesselsOf } from "./context.ts";
import type { Dice } from "./dice/dice.ts";
import { noteOpening } from "./ending.ts";
import type { BattleEvent } from "./events.ts";
import { testMorale } from "./morale.ts";
import { orRefuse, type Refusal, refusal, refuse } from "./refusal.ts";
import type { BattleContext, CommandContext, PlayableContext, Ruleset } from "./ruleset.ts";
import { SHARED_COMMANDS } from "./shared-commands.ts";
import { collectionsOf, findVessel } from "./state/battle.ts";
import { inBattle } from "./state/vessel.ts";

export function wrongVessel({ vessel }: Ruleset, name: string): Refusal {
  return refusal(`wrongVessel.${vessel.key}`, { name });
}

/** Refuses a vessel in the order of battle that the ruleset has no place for. */
export function strayRefusal({ battle, rules }: Pick<BattleContext, "battle" | "rules">): Refusal | null {
  const [stray] = collectionsOf(battle).flatMap(([key, vessels]) =>
    key === rules.vessel.key ? [] : inBattle(vessels),
  );
  return stray ? wrongVessel(rules, stray.name) : null;
}

/** Records the first overridden rule, so that the card can show it. */
function recordOverride(context: CommandContext, command: Command): void {
  const [waived] = context.waived ?? [];
  const vessel = waived && findVessel(context.battle, ("ship" in command && command.ship) || "");
  if (vessel) record(context, "warning", vessel, { refusal: waived });
}

/** Carries a command out in place, and gives what happened. A refusal is thrown, and may leave the battle half changed. */
export function applyCommand(
  { battle, rules, viewer }: PlayableContext,
  command: Command,
  dice: Dice,
): BattleEvent[] {
  const waived = command.override ? [] : undefined;
  const context: CommandContext = { battle, rules, viewer, dice, events: [], waived };
  const rule = rules.commands[command.type] ?? SHARED_COMMANDS[command.type] ?? refuse("notInRuleset");
  if (command.override) requireGm(context);
  if (command.type === "start" && viewer.gm) {
    orRefuse(strayRefusal(context));
    // A vessel may have come from another scene, or from a world that was saved with it still grappled.
    for (const vessel of inBattle(vesselsOf(context))) castOff(context, vessel);
  }
  rule(context, command as never);
  if (command.type === "start") noteOpening(context);
  rules.afterCommand?.(context);
  testMorale(context);
  recordOverride(context, command);
  return context.events;
}
