// What shakes a 3e ship's crew, and what steadies it.
import { sum, sumBy } from "es-toolkit";
import { damageCauses } from "../../../engine/morale.ts";
import type { MoraleRules, VesselStatus } from "../../../engine/ruleset.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { isUp } from "../../../engine/state/person.ts";
import { areEnemies, type MoraleCause, namedCrewOf } from "../../../engine/state/vessel.ts";
import { officersAt } from "../crew-actions/officers.ts";
import { withVisitors } from "../crew/parties.ts";
import { headcount, partyIds, postIds } from "../crew/posts.ts";
import { gradeOf } from "../crew/stores.ts";
import { handlingOf } from "../helm/handling.ts";
import { takeModifiers } from "../rolls/modifiers.ts";
import { GRADE_BONUSES } from "../state/constants.ts";
import { can, combatants, isOut, isWrecked } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** Counts a ship's people who are still in action, wherever they are. */
function standing(battle: Battle, ship: Ship): number {
  return sumBy(Object.keys(ship.posts), (post) => headcount(battle, ship, post));
}

/** How many enemies stand on its deck. */
export function boardersOn(battle: Battle, ship: Ship): number {
  if (!ship.slot?.host) return 0;
  const boarders = withVisitors(battle, [ship])
    .filter((other) => other.slot && areEnemies(ship, other))
    .flatMap((other) =>
      partyIds(other)
        .filter((post) => other.posts[post]?.aboard === ship.id)
        .map((post) => headcount(battle, other, post)),
    );
  return sum(boarders);
}

/** Those who would meet boarders: the hands on deck, and the named crew at every post. */
export function defendersOf(battle: Battle, ship: Ship): number {
  const named = sumBy(
    postIds(ship),
    (post) => headcount(battle, ship, post) - (ship.posts[post]?.hands ?? 0),
  );
  return named + (ship.posts.deck?.hands ?? 0);
}

function causes(battle: Battle, ship: Ship): MoraleCause[] {
  const found = damageCauses(ship.hull);
  if (!can(ship, "carryCrew")) return found;
  const { casualties } = shipStatus(battle, ship);
  if (casualties > 0 && casualties >= standing(battle, ship)) found.push("halfCrew");
  const captainDown = !!ship.posts.captain?.named.length && headcount(battle, ship, "captain") === 0;
  if (captainDown || headcount(battle, ship, "helm") === 0) found.push("leaderLost");
  const boarders = boardersOn(battle, ship);
  if (boarders > 0 && boarders > defendersOf(battle, ship)) found.push("boarded");
  return found;
}

export function shipStatus({ people }: Battle, ship: Ship): VesselStatus {
  const down = namedCrewOf(ship).filter((id) => people[id] && !isUp(people[id]));
  return { lost: isWrecked(ship), strength: ship.hull.value, casualties: ship.crew.lost + down.length };
}

export const SHIP_MORALE: MoraleRules<Ship> = {
  causes,
  modifiers(context: ShipContext, ship) {
    const by = officersAt(context.battle, ship, "captain")[0]?.crewman;
    const base = [
      { label: "grade", value: GRADE_BONUSES[gradeOf(ship)].morale },
      { label: "captain", value: Math.floor((by?.bonuses.leadership ?? 0) / 2) },
    ];
    return takeModifiers(context, ship, { kind: "morale", base, by });
  },
  canOutrun(battle, ship) {
    if (!can(ship, "surrender")) return true;
    const own = handlingOf(battle, ship).rating;
    const enemies = combatants(battle).filter((other) => areEnemies(ship, other) && !isOut(other));
    return (
      own > 0 &&
      boardersOn(battle, ship) === 0 &&
      enemies.every((other) => handlingOf(battle, other).rating < own)
    );
  },
};
