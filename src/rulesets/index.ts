// The only list of rulesets. Shared code reaches a ruleset through this file.
import { type Autopilot, Autopilots } from "../engine/autopilot.ts";
import { Registry } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { Cards } from "../ui/cards/cards.ts";
import type { RulesetViews } from "../ui/ruleset-views.ts";
import { shipAutopilot } from "./3e/autopilot/turn.ts";
import { shipViews } from "./3e/views/index.ts";
import { classic } from "./classic/ruleset.ts";
import { galleonAutopilot } from "./galleon/autopilot/turn.ts";
import { galleon } from "./galleon/ruleset.ts";
import { galleonViews } from "./galleon/views/index.ts";
import { skillBased } from "./skill-based/ruleset.ts";
import { skillBasedViews } from "./skill-based/views/index.ts";

export const RULESETS = new Registry<Ruleset & { views: RulesetViews; autopilot: Autopilot }>([
  { ...classic, views: shipViews, autopilot: shipAutopilot },
  { ...skillBased, views: skillBasedViews, autopilot: shipAutopilot },
  { ...galleon, views: galleonViews, autopilot: galleonAutopilot },
]);

export const AUTOPILOTS = new Autopilots(RULESETS);

export const CARDS = new Cards(RULESETS.all.map(({ views }) => views.formatters));

export function viewsOf({ id }: Pick<Ruleset, "id">): RulesetViews {
  return RULESETS.get(id).views;
}
