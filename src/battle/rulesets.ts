import { classic } from "./classic/ruleset.ts";
import type { Ruleset } from "./ruleset.ts";
import type { RulesetId } from "./state/kinds.ts";

export const RULESETS: Record<RulesetId, Ruleset> = { classic };
