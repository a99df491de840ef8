import { itemise, type Modifier, rollD20, sum } from "../../rules/d20.ts";
import type { Purpose } from "../../rules/dice.ts";
import type { Crewman } from "../crew/crewman.ts";
import type { Play } from "../play.ts";
import type { SkillRoll } from "./events.ts";

type Skill = "pilot" | "spot" | "hide";

/** An empty post has no skill to add. */
export function skillModifiers(who: Crewman | undefined, skill: Skill, ...others: Modifier[]): Modifier[] {
  return itemise({ label: skill, value: who?.bonuses[skill] ?? 0 }, ...others);
}

export function rollSkill(
  play: Play,
  who: Crewman | undefined,
  modifiers: Modifier[],
  purpose: Purpose = "check",
): SkillRoll {
  return { ...rollD20(sum(modifiers), play.dice, purpose), by: who?.ref ?? null, modifiers };
}
