import type { RulesetViews } from "../../../ui/ruleset-views.ts";
import type { ShipRules } from "../../3e/state/ship-rules.ts";
import type { Ship } from "../../3e/state/ship.ts";
import { shipViews } from "../../3e/views/index.ts";
import { SKILL_FORMATTERS } from "./cards.ts";
import { skillBasedPanel } from "./panel.ts";

export const skillBasedViews: RulesetViews<ShipRules, Ship> = {
  ...shipViews,
  formatters: { ...shipViews.formatters, ...SKILL_FORMATTERS },
  panel: skillBasedPanel,
};
