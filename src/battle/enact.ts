import type { Dice } from "../rules/dice.ts";
import { gmRefusal } from "./authority.ts";
import type { Command } from "./commands.ts";
import { delegate } from "./delegation.ts";
import type { BattleEvent } from "./events.ts";
import { type Play, record, type Situation } from "./play.ts";
import { resetInitiative } from "./reset-initiative.ts";
import { insist, refuse } from "./refusal.ts";
import type { Rulings } from "./ruleset.ts";
import { RULESETS, strayRefusal } from "./rulesets.ts";

const UNDER_ANY_RULES: Rulings = { delegate, resetInitiative };

/** The card owns up to the first rule that the GM set aside. */
function noteWaiver(play: Play, command: Command): void {
  const [refusal] = play.waived ?? [];
  const id = ("ship" in command && command.ship) || "";
  const ship = play.battle.ships[id] ?? play.battle.galleons[id];
  if (refusal && ship) record(play, "warning", ship, { refusal });
}

/** Carries a command out in place, and gives what happened. A refusal is thrown, and may leave the battle half changed. */
export function enact({ battle, rules, viewer }: Situation, command: Command, dice: Dice): BattleEvent[] {
  const play: Play = { battle, rules, viewer, dice, events: [], waived: command.override ? [] : undefined };
  const ruleset = RULESETS[battle.ruleset];
  const ruling = ruleset.rulings[command.type] ?? UNDER_ANY_RULES[command.type] ?? refuse("notInRuleset");
  if (command.override) insist(gmRefusal(play));
  if (command.type === "start" && viewer.gm) insist(strayRefusal(battle));
  ruling(play, command as never);
  ruleset.afterRuling?.(play);
  noteWaiver(play, command);
  return play.events;
}
