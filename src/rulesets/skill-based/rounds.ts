import { BOUNDS } from "../../engine/state/bounds.ts";
import { helmsman } from "../3e/crew/posts.ts";
import { gradeOf } from "../3e/crew/stores.ts";
import { maneuverClassOf, speedOf } from "../3e/helm/handling.ts";
import { springAmbush } from "../3e/sighting/sightings.ts";
import { MANEUVER_CLASSES } from "../3e/state/helms.ts";
import { combatants, isOut } from "../3e/state/lookup.ts";
import type { ShipCommandContext, ShipRules } from "../3e/state/ship-rules.ts";
import { rollFor } from "../3e/turns/initiative.ts";
import { CLASS_INITIATIVE, GRADE_INITIATIVE } from "./tables.ts";

export const initiative: ShipRules["initiative"] = (battle, ship) => {
  const maneuverClass = maneuverClassOf(battle, ship);
  return {
    modifiers: [
      { label: "maneuverClass", value: CLASS_INITIATIVE[maneuverClass] },
      { label: "grade", value: GRADE_INITIATIVE[gradeOf(ship)] },
    ].filter(({ value }) => value !== 0),
    tieBreaks: [
      { label: "maneuverClass", value: 0 - MANEUVER_CLASSES.indexOf(maneuverClass) },
      { label: "pilot", value: helmsman(battle, ship)?.bonuses.pilot ?? BOUNDS.total.min },
      { label: "speed", value: Math.abs(speedOf(battle, ship)) },
    ],
  };
};

/** The first round goes by the rolls made to start the battle. */
export function openRound(context: ShipCommandContext): void {
  const fleet = combatants(context.battle);
  for (const { slot } of fleet) {
    slot.ratingBonus = 0;
    if (slot.attackers.length > 0) slot.attackers = [];
  }
  if (context.battle.order.round > 1)
    rollFor(
      context,
      fleet.filter((ship) => !isOut(ship)),
    );
  springAmbush(context);
}
