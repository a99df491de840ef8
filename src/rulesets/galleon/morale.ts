// What shakes a galleon's crew. The hit points of its helm and weapons decks stand for a hull, and so does the number of its weapons decks.
import { sumBy } from "es-toolkit";
import { damageCauses } from "../../engine/morale.ts";
import type { MoraleRules } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { isUp } from "../../engine/state/person.ts";
import { isInBattle } from "../../engine/state/vessel.ts";
import { namedAboard } from "./crew.ts";
import { enemiesOf, type GalleonInBattle, trackBetween } from "./lookup.ts";
import { compartments, isAdrift, isVital, works } from "./modules.ts";
import type { Galleon } from "./state.ts";

export const GALLEON_MORALE: MoraleRules<Galleon> = {
  causes(_, ship) {
    const parts = compartments(ship).filter(isVital);
    const total = (figure: "value" | "max"): number => sumBy(parts, (part) => part[figure]);
    const decks = parts.filter(({ module }) => module.kind === "weapons-deck");
    const silenced =
      decks.length > 0 ? damageCauses({ value: decks.filter(works).length, max: decks.length }) : [];
    return [
      ...damageCauses({ value: total("value"), max: total("max") }),
      ...silenced,
      ...(isAdrift(ship) ? (["leaderLost"] as const) : []),
    ];
  },
  // It has no captain's post, so the best leader aboard commands.
  modifiers({ battle }, ship) {
    const leaders = namedAboard(battle, ship)
      .filter(isUp)
      .map(({ skills }) => skills.leadership);
    return [{ label: "captain", value: Math.floor(Math.max(ship.hands.skill, ...leaders) / 2) }];
  },
  canOutrun: (battle, ship) =>
    isInBattle(ship) &&
    canFlee(battle, ship) &&
    enemiesOf(battle, ship).every((other) => isAdrift(other) || other.speedRating < ship.speedRating),
};

/** Whether a chase is still open to it. */
export function canFlee(battle: Battle, ship: GalleonInBattle): boolean {
  return (
    battle.options.chaseRolls &&
    !isAdrift(ship) &&
    enemiesOf(battle, ship).every((other) => trackBetween(ship, other).end !== "caught")
  );
}
