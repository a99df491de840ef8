// The one place that picks a ruleset by its name.
import { classic } from "./classic/ruleset.ts";
import type { Ruleset, ShipRules } from "./ruleset.ts";
import { skillBased } from "./skill-based/ruleset.ts";
import type { RulesetId, ShipRulesetId } from "./state/kinds.ts";

const SHIP_RULES: Record<ShipRulesetId, ShipRules> = { classic, "skill-based": skillBased };

export const RULESETS: Record<RulesetId, Ruleset> = { ...SHIP_RULES };

/** A ship that strays into a ruleset with no place for it is shown by the first. */
export function shipRules(id: RulesetId): ShipRules {
  return SHIP_RULES[id as ShipRulesetId] ?? classic;
}
