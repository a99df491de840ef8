import { diceOf, record } from "../../../engine/context.ts";
import { type D20, itemise, type Modifier, rollD20, SAVES, succeeds, sum } from "../../../engine/dice/d20.ts";
import type { Purpose } from "../../../engine/dice/dice.ts";
import type { CrewRef, EventDetails } from "../../../engine/events.ts";
import { helmsman } from "../crew/posts.ts";
import type { Crewman, Roll, ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { takeModifiers } from "./modifiers.ts";

export interface SkillRoll extends D20 {
  by: CrewRef | null;
  modifiers: Modifier[];
}

/** A check or a save that some of the crew each roll. */
export type CrewCheck = Omit<EventDetails["checks"], "rolls">;

/** The post at which each check is made, where a captain's command can help with it. */
const CHECK_POSTS: Partial<Record<CrewCheck["reason"], string>> = {
  rubble: "helm",
  mend: "deck",
  grapple: "deck",
};

export function checkRoll({ test, reason }: Pick<CrewCheck, "test" | "reason">): Roll {
  return { kind: SAVES.some((save) => save === test) ? "save" : "check", reason, post: CHECK_POSTS[reason] };
}

/** Everyone rolls; returns those who fail. Only saves have automatic 1s and 20s. */
export function thoseWhoFail(
  context: ShipCommandContext,
  ship: Ship,
  crew: readonly Crewman[],
  trial: CrewCheck,
): Crewman[] {
  if (crew.length === 0) return [];
  const check = checkRoll(trial);
  const isSave = check.kind === "save";
  const modifiers = takeModifiers(context, ship, check);
  const dice = diceOf(context, ship);
  const rolls = crew.map((one) => {
    const roll = rollD20(one.bonuses[trial.test] + sum(modifiers), dice, isSave ? "save" : "check");
    const passed = isSave ? succeeds(roll, trial.dc) : roll.total >= trial.dc;
    return { face: roll.face, total: roll.total, by: one.ref, passed };
  });
  record(context, "checks", ship, { rolls, ...trial, ...(modifiers.length > 0 && { modifiers }) });
  return crew.filter((_, index) => !rolls[index]?.passed);
}

/** Describes a roll with a skill. With nobody to make it, the skill counts as 0. */
export function skillRoll(
  by: Crewman | undefined,
  skill: keyof Crewman["bonuses"],
  post?: string,
  ...others: Modifier[]
): Roll {
  return {
    kind: "skill",
    by,
    post,
    base: itemise({ label: skill, value: by?.bonuses[skill] ?? 0 }, ...others),
  };
}

export function rollPiloting(
  context: ShipCommandContext,
  ship: Ship,
  purpose: Purpose,
  ...others: Modifier[]
): SkillRoll {
  return rollSkill(
    context,
    ship,
    skillRoll(helmsman(context.battle, ship), "pilot", "helm", ...others),
    purpose,
  );
}

/** Rolls the d20, unless a `face` is given, as for taking 10. */
export function rollSkill(
  context: ShipCommandContext,
  ship: Ship,
  roll: Roll,
  purpose: Purpose = "check",
  face = diceOf(context, ship)(20, purpose),
): SkillRoll {
  const modifiers = takeModifiers(context, ship, roll);
  return { face, total: face + sum(modifiers), by: roll.by?.ref ?? null, modifiers };
}
