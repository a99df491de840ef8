import { diceOf } from "../../../engine/context.ts";
import { itemise, type Modifier, rollD20, sum } from "../../../engine/dice/d20.ts";
import type { Purpose } from "../../../engine/dice/dice.ts";
import { foulAir } from "../campaign/stores.ts";
import { useBoost } from "../crew-actions/boosts.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import type { SkillRoll } from "../sighting/events.ts";
import type { Ship } from "../state/ship.ts";
import type { Crewman } from "./crewman.ts";
import { helmsman } from "./posts.ts";

type Skill = "pilot" | "spot" | "hide";

/** An empty post has no skill to add. */
export function skillModifiers(
  ship: Ship,
  who: Crewman | undefined,
  skill: Skill,
  ...others: Modifier[]
): Modifier[] {
  return itemise({ label: skill, value: who?.bonuses[skill] ?? 0 }, ...others, ...foulAir(ship));
}

/** The helmsman's roll, which uses up a captain's command. */
export function rollPiloting(
  context: ShipCommandContext,
  ship: Ship,
  purpose: Purpose,
  ...others: Modifier[]
): SkillRoll {
  const atHelm = helmsman(context.battle, ship);
  return rollSkill(
    context,
    ship,
    atHelm,
    skillModifiers(ship, atHelm, "pilot", ...others, ...useBoost(ship, "command", "helm")),
    purpose,
  );
}

export function rollSkill(
  context: ShipCommandContext,
  ship: Ship,
  who: Crewman | undefined,
  modifiers: Modifier[],
  purpose: Purpose = "check",
): SkillRoll {
  return { ...rollD20(sum(modifiers), diceOf(context, ship), purpose), by: who?.ref ?? null, modifiers };
}
