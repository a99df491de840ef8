// The only list of rulesets. Each also has a line in `rulings.ts`, `views.ts` and `autopilots.ts`.
import { Registry } from "../engine/registry.ts";
import { classic } from "./classic/ruleset.ts";
import { galleon } from "./galleon/ruleset.ts";
import { skillBased } from "./skill-based/ruleset.ts";

export const RULESETS = new Registry([classic, skillBased, galleon]);
