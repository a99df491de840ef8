import { carried, figureAt, type Listing, stored } from "../../../ui/catalog.ts";
import type { RulesetViews } from "../../../ui/ruleset-views.ts";
import { yetToAct } from "../crew-actions/officers.ts";
import { MANEUVER_CLASSES } from "../helm/helms.ts";
import { isWrecked } from "../lookup.ts";
import type { ShipRules } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { BOARDING_FORMATTERS } from "./cards/boarding.ts";
import { CREW_ACTION_FORMATTERS } from "./cards/crew-actions.ts";
import { MAP_FORMATTERS } from "./cards/map.ts";
import { SHIP_FORMATTERS } from "./cards/ships.ts";
import { SIGHTING_FORMATTERS } from "./cards/sightings.ts";
import { TERRAIN_FORMATTERS } from "./cards/terrain.ts";
import { conditionViews } from "./conditions.ts";
import { summaryOf } from "./summary.ts";

function longestRange({ items }: Listing, ruleset: string): number | null {
  const ranges = items.flatMap(({ system }) => figureAt(system, "profiles", ruleset, "range") ?? []);
  return ranges.length > 0 ? Math.max(...ranges.map(Number)) : null;
}

/** The views of a ruleset that is played with ships, and adds nothing to them. */
export const shipViews: RulesetViews<ShipRules, Ship> = {
  formatters: {
    ...SHIP_FORMATTERS,
    ...BOARDING_FORMATTERS,
    ...CREW_ACTION_FORMATTERS,
    ...MAP_FORMATTERS,
    ...SIGHTING_FORMATTERS,
    ...TERRAIN_FORMATTERS,
  },
  templates: { summary: "panel/summary", post: "panel/post", controls: "practice/ship" },
  summary: summaryOf,
  yetToAct,
  badges(_t, ship, inBattle) {
    if (isWrecked(ship)) return [{ kind: "wrecked", name: "", detail: "", badge: "" }];
    const shown = Object.keys(ship.conditions).length > 0 ? inBattle() : null;
    return shown ? conditionViews(shown.context, shown.ship) : [];
  },
  statusLines: (t, { name, hull }) => [t("Cli.Replay.standing", { ship: name, ...hull })],
  pictures: { ship: "ships/tradesman" },
  catalog: {
    ship: {
      icon: "fa-sailboat",
      columns: {
        tons: { ...stored("tons"), filter: "span" },
        hull: stored("hull", "max"),
        armourRating: stored("armourRating"),
        maneuverClass: { ...stored("maneuverClass"), filter: MANEUVER_CLASSES },
        minCrew: stored("crew", "min"),
        weapons: carried("weapon"),
        range: { read: longestRange, filter: "span" },
      },
    },
  },
  loadPanel: async () => (await import("./panel/index.ts")).shipPanel,
};
