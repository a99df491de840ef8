// What may come of ending a move somewhere, judged by what can be seen of the enemy: its mounts, size, heading and speed.
import { meanDamage } from "../../../engine/dice/chances.ts";
import { distance, type Position } from "../../../engine/hex.ts";
import { approachBy, closingSpeed, tooLargeToRam } from "../contact/tables.ts";
import { backfires } from "../damage/phlogiston.ts";
import type { Course } from "../helm/courses.ts";
import { ratingOf, speedOf } from "../helm/handling.ts";
import { impactDamage } from "../helm/hazards.ts";
import { arcBits, arcBitsToward } from "../hexes/arcs.ts";
import { can } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hasStrikingRam, looksBeaten } from "./enemy-estimate.ts";
import { likelyWorth } from "./weapon-value.ts";

const LIKELY_RAM_HIT = 0.45;
/** The share of a chance to ram that is still there once the enemy has moved. */
const RAM_CHANCE_KEPT = 0.7;

/** The share of an enemy's chance to ram that a ship heeds, if it can ram in return. */
const RAM_RISK_HEEDED = 0.4;
/** What is known of a gun crew: that it is about this good. */
const LIKELY_BONUS = 4;
/** A weapon that is kept waiting is loaded more often than its rate of fire says. */
const READINESS = 1.5;
/** An enemy's SR is taken to be a little over its speed, and at least this. */
const LIKELY_RATING = 3;
const [FORE, AFT] = [arcBits(["fore"]), arcBits(["aft"])];

interface Mover {
  position: Position;
  speed: number;
}

/** The hull points that a ram can be expected to deal on the next turn. */
function ramWorth(ship: Ship, rammer: Mover, reach: number, target: Mover): number {
  const hexes = distance(rammer.position, target.position);
  if (hexes === 0 || hexes > reach || !hasStrikingRam(ship)) return 0;
  const arcs = arcBitsToward(rammer.position, target.position);
  const points = hexes + (arcs === FORE ? 0 : 1);
  if (arcs & AFT || points > reach) return 0;
  const closing = closingSpeed(
    Math.max(rammer.speed, points),
    target.speed,
    approachBy(rammer.position.heading, target.position.heading),
  );
  return LIKELY_RAM_HIT * impactDamage(ship.tons, Math.max(0, closing));
}

/** Gives the hull points that ending a move there should gain or cost later. `position` is the enemy's, as the ship sees it, and `exposure` the share of its fire that terrain lets through. */
export function positionScore(
  { battle, rules }: ShipContext,
  ship: Ship,
  enemy: Ship,
  position: Position,
): (course: Course, exposure: number) => number {
  // A creature must come under the enemy's weapons to use its own.
  if (!can(ship, "grapple") && ship.ram === "none") return () => 0;
  const theirs = { position, speed: speedOf(battle, enemy) };
  const theirReach = Math.min(theirs.speed + 2, Math.max(LIKELY_RATING, theirs.speed + 1));
  const ownReach = tooLargeToRam(ship.tons, enemy.tons) ? 0 : ratingOf(battle, ship);
  const mounts: { arcs: number; worth: (hexes: number) => number }[] = [];
  for (const weapon of Object.values(enemy.weapons)) {
    const profile = rules.profileOf(weapon);
    const damage = profile ? (READINESS * meanDamage(profile.hull)) / (profile.loading + 1) : 0;
    if (profile && !backfires(battle, weapon))
      mounts.push({
        arcs: arcBits(weapon.arcs),
        worth: likelyWorth(rules, { weapon, profile }, LIKELY_BONUS, damage),
      });
  }
  const caution = ownReach > 0 && hasStrikingRam(ship) && !looksBeaten(ship) ? RAM_RISK_HEEDED : 1;
  return (course, exposure) => {
    const own = { position: course.position, speed: course.move.spent * course.move.way };
    const hexes = distance(position, own.position);
    const arcs = arcBitsToward(position, own.position);
    let danger = caution * ramWorth(enemy, theirs, theirReach, own);
    for (const mount of mounts) if (mount.arcs & arcs) danger += mount.worth(hexes);
    return RAM_CHANCE_KEPT * ramWorth(ship, own, ownReach, theirs) - exposure * danger;
  };
}
