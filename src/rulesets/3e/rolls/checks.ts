import { diceOf, record } from "../../../engine/context.ts";
import { type D20, itemise, type Modifier, rollD20, SAVES, succeeds, sum } from "../../../engine/dice/d20.ts";
import type { Purpose } from "../../../engine/dice/dice.ts";
import type { CrewRef, EventDetails } from "../../../engine/events.ts";
import { helmsman } from "../crew/posts.ts";
import { foulAir } from "../crew/stores.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { boostsOn, useBoost } from "./boosts.ts";

export interface SkillRoll extends D20 {
  by: CrewRef | null;
  modifiers: Modifier[];
}

type Test = Omit<EventDetails["checks"], "rolls">;

/** Everyone rolls; returns those who fail. Only saves have automatic 1s and 20s. */
export function thoseWhoFail(
  context: ShipCommandContext,
  ship: Ship,
  crew: readonly Crewman[],
  trial: Test,
): Crewman[] {
  if (crew.length === 0) return [];
  const isSave = SAVES.some((save) => save === trial.test);
  const modifiers = [
    ...(isSave ? boostsOn(ship, "saves") : []),
    ...foulAir(ship),
    ...(trial.reason === "rubble" || trial.reason === "asteroid" ? boostsOn(ship, "watch") : []),
    ...(trial.reason === "rubble" ? useBoost(ship, "command", "helm") : []),
    ...(trial.reason === "shaken" ? boostsOn(ship, "brace") : []),
    ...(trial.reason === "mend" || trial.reason === "grapple" ? useBoost(ship, "command", "deck") : []),
  ];
  const dice = diceOf(context, ship);
  const rolls = crew.map((one) => {
    const roll = rollD20(one.bonuses[trial.test] + sum(modifiers), dice, isSave ? "save" : "check");
    const passed = isSave ? succeeds(roll, trial.dc) : roll.total >= trial.dc;
    return { face: roll.face, total: roll.total, by: one.ref, passed };
  });
  record(context, "checks", ship, { rolls, ...trial, ...(modifiers.length > 0 && { modifiers }) });
  return crew.filter((_, index) => !rolls[index]?.passed);
}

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
