import { hullState } from "../../../engine/state/vessel.ts";
import { isInsider } from "../../../engine/viewer.ts";
import { carried, type Column, stored } from "../../../ui/catalog.ts";
import { grouped, joined } from "../../../ui/i18n.ts";
import type { RulesetViews } from "../../../ui/ruleset-views.ts";
import { holdOf } from "../campaign/limits.ts";
import { priceOf } from "../campaign/prices.ts";
import { yetToAct } from "../crew-actions/idle.ts";
import { MANEUVER_CLASSES } from "../state/helms.ts";
import { isWrecked } from "../state/lookup.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hardshipsOf } from "./campaign/amounts.ts";
import { BOARDING_FORMATTERS } from "./cards/boarding.ts";
import { CAMPAIGN_FORMATTERS } from "./cards/campaign.ts";
import { CREW_ACTION_FORMATTERS } from "./cards/crew-actions.ts";
import { HERO_FORMATTERS } from "./cards/heroes.ts";
import { MAP_FORMATTERS } from "./cards/map.ts";
import { SHIP_FORMATTERS } from "./cards/ships.ts";
import { longestRange, volleyOf } from "./common/armament.ts";
import { armourOf } from "./common/armour.ts";
import { conditionViews, iconOf } from "./common/conditions.ts";
import { shipPanel } from "./panel/index.ts";
import { summaryOf, unfiredNames } from "./panel/summary.ts";

/** A column that is worked out from a ship and its weapons. */
function derived(figure: (rules: ShipRules, ship: Ship) => number | null): Column {
  return {
    read({ system, items }, rules) {
      const weapons = items.flatMap((item, at) =>
        item.type === "weapon" ? [[item.id ?? at, item.system]] : [],
      );
      return figure(
        rules as ShipRules,
        { blows: {}, ...system, weapons: Object.fromEntries(weapons) as object } as Ship,
      );
    },
    text: (value, t) => grouped(t, Number(value)),
  };
}

/** The views of a ruleset that is played with ships, and adds nothing to them. */
export const shipViews: RulesetViews<ShipRules, Ship> = {
  formatters: {
    ...SHIP_FORMATTERS,
    ...BOARDING_FORMATTERS,
    ...CAMPAIGN_FORMATTERS,
    ...CREW_ACTION_FORMATTERS,
    ...HERO_FORMATTERS,
    ...MAP_FORMATTERS,
  },
  templates: { summary: "panel/summary", post: "panel/post", controls: "practice/ship" },
  summary: summaryOf,
  yetToAct,
  unfired: unfiredNames,
  badges(t, ship, inBattle) {
    if (isWrecked(ship)) return [{ kind: "wrecked", name: "", detail: "", badge: "" }];
    const hardships = hardshipsOf(t, ship);
    const shown = Object.keys(ship.conditions).length + hardships.length > 0 ? inBattle() : null;
    if (!shown) return [];
    return [
      ...conditionViews(shown.context, shown.ship).map((view) => ({ ...view, kind: iconOf(view.kind) })),
      ...(isInsider(shown.context.viewer, ship) ? hardships : []),
    ];
  },
  wear: ({ hull, conditions, creature }) => ({
    state: hullState(hull),
    burning: Object.values(conditions).some(({ kind }) => kind === "fire"),
    flesh: !!creature,
  }),
  statusLines(t, { name, hull, stores }) {
    const kept = Object.entries(stores).map(
      ([store, figure]) => figure !== null && t(`Stores.left.${store}`, { figure: grouped(t, figure) }),
    );
    return [joined([t("Cli.Replay.standing", { ship: name, ...hull }), ...kept])];
  },
  personFields: {
    "Sheet.skills": [
      "casterLevel",
      ...["repair", "pilot", "spot", "hide", "heal"].map((skill) => `skills.${skill}`),
      "ranks.siegeEngineer",
    ],
  },
  pictures: { ship: "ships/tradesman", cargo: "items/cargo" },
  catalog: {
    ship: {
      icon: "fa-sailboat",
      columns: {
        tons: { ...stored("tons"), filter: "span" },
        hull: stored("hull", "max"),
        armour: { ...derived(armourOf), heading: (rules) => `Guard.${(rules as ShipRules).guard}` },
        maneuverClass: { ...stored("maneuverClass"), filter: MANEUVER_CLASSES },
        minCrew: stored("crew", "min"),
        weapons: carried("weapon"),
        volley: derived(volleyOf),
        range: { ...derived(longestRange), filter: "span" },
        hold: derived((_, ship) => (ship.creature ? null : holdOf(ship))),
        price: {
          ...derived((_, ship) => (ship.creature ? null : priceOf(ship, Object.values(ship.weapons)))),
          filter: "span",
        },
      },
    },
  },
  panel: shipPanel,
};
