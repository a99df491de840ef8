import { MANEUVER_CLASSES } from "../../rules/helms.ts";
import { CLASS_INITIATIVE, GRADE_INITIATIVE } from "../../rules/skill-based/ships.ts";
import { helmsman } from "../crew/posts.ts";
import { maneuverClassOf, speedOf } from "../helm/handling.ts";
import type { Play } from "../play.ts";
import type { ShipRules } from "../ruleset.ts";
import { isOut } from "../state/battle.ts";
import { BOUNDS } from "../state/bounds.ts";
import { rollFor } from "../turns/initiative.ts";
import { combatants } from "../turns/order.ts";
import { springAmbush } from "./sightings.ts";

export const initiative: ShipRules["initiative"] = (battle, ship) => {
  const maneuverClass = maneuverClassOf(battle, ship);
  return {
    modifiers: [
      { label: "maneuverClass", value: CLASS_INITIATIVE[maneuverClass] },
      { label: "grade", value: GRADE_INITIATIVE[ship.hands.grade] },
    ].filter(({ value }) => value !== 0),
    tieBreaks: [
      { label: "maneuverClass", value: 0 - MANEUVER_CLASSES.indexOf(maneuverClass) },
      { label: "pilot", value: helmsman(battle, ship)?.bonuses.pilot ?? BOUNDS.total.min },
      { label: "speed", value: Math.abs(speedOf(battle, ship)) },
    ],
  };
};

/** The first round goes by the rolls made to start the battle. */
export function openRound(play: Play): void {
  const fleet = combatants(play.battle);
  for (const { slot } of fleet) {
    slot.ratingBonus = 0;
    if (slot.attackers.length > 0) slot.attackers = [];
  }
  if (play.battle.order.round > 1)
    rollFor(
      play,
      fleet.filter((ship) => !isOut(ship)),
    );
  springAmbush(play);
}
