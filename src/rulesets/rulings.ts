import { Registry } from "../engine/registry.ts";
import type { BattleContext, PlayableContext, Ruleset, Rulings } from "../engine/ruleset.ts";
import { classicRulings } from "./classic/rulings.ts";
import { galleonRulings } from "./galleon/rulings.ts";
import { RULESETS } from "./index.ts";
import { skillBasedRulings } from "./skill-based/rulings.ts";

const RULINGS: Record<string, Rulings> = {
  classic: classicRulings,
  "skill-based": skillBasedRulings,
  galleon: galleonRulings,
};

function withRulings(rules: Ruleset): Ruleset & Rulings {
  const rulings = RULINGS[rules.id];
  if (!rulings) throw new RangeError(`The ruleset "${rules.id}" has no rulings.`);
  return { ...rules, ...rulings };
}

/** The rulesets, each with the means to carry its commands out. */
export const PLAYABLE = new Registry(RULESETS.all.map(withRulings));

export function playable(context: BattleContext): PlayableContext {
  return { ...context, rules: PLAYABLE.get(context.rules.id) };
}
