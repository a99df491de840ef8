import { itemise, type Modifier, rollD20, sum } from "../../engine/dice/d20.ts";
import type { Purpose } from "../../engine/dice/dice.ts";
import type { Crewman } from "../3e/crew/crewman.ts";
import type { ShipCommandContext } from "../3e/ship-rules.ts";
import type { SkillRoll } from "./events.ts";

type Skill = "pilot" | "spot" | "hide";

/** An empty post has no skill to add. */
export function skillModifiers(who: Crewman | undefined, skill: Skill, ...others: Modifier[]): Modifier[] {
  return itemise({ label: skill, value: who?.bonuses[skill] ?? 0 }, ...others);
}

export function rollSkill(
  context: ShipCommandContext,
  who: Crewman | undefined,
  modifiers: Modifier[],
  purpose: Purpose = "check",
): SkillRoll {
  return { ...rollD20(sum(modifiers), context.dice, purpose), by: who?.ref ?? null, modifiers };
}
