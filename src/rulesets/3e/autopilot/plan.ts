// What a captain means to do this turn, from the ship's stance and how the fight looks.
import type { Battle } from "../../../engine/state/battle.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { tooLargeToRam } from "../contact/tables.ts";
import { hasSeen } from "../crew/permissions.ts";
import { ratingOf } from "../helm/handling.ts";
import { can, combatants, isOut } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { defendersOf } from "../turns/morale.ts";
import {
  hasStrikingRam,
  hexesBetween,
  isInSight,
  likeliestTargets,
  likelyHull,
  looksBeaten,
  looksStrong,
} from "./enemy-estimate.ts";
import { isWalledOff } from "./route.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

export interface Plan {
  aim: "fight" | "board" | "escort" | "hold" | "flee";
  /** The best first. */
  targets: Ship[];
  /** The ship that it escorts. */
  charge: Ship | null;
  /** It fires only at crews, to keep the hull whole. */
  sparesHull: boolean;
}

/** The boarders wanted for each defender: where its weapons would win soon, where they would take longer than this many turns, and once the fight drags on. */
const ODDS = { quick: 2, slow: 1.3, dragging: 0.7 };
const SLOW_TURNS = 15;
/** A target that its weapons would wreck in this many turns is not worth boarding. */
const QUICK_TURNS = 4;
/** A fight that would take longer than this to win is not worth staying for, against a larger ship. */
const HOPELESS_TURNS = 60;
/** A captain who has fought this many rounds will board at poor odds, or leave a fight that cannot be won. */
const PATIENT_ROUNDS = 12;

function canRam(ship: Ship, target: Ship): boolean {
  return hasStrikingRam(ship) && !tooLargeToRam(ship.tons, target.tons);
}

/** The turns that its weapons would take to wreck the target, from two hexes or as far as they reach. */
function turnsToWreck(battery: readonly ValuedWeapon[], target: Ship): number {
  let rate = 0;
  for (const { harmsHulls, worth, gun } of battery)
    if (harmsHulls) rate += (worth(2) || worth(1)) / (gun.profile.loading + 1);
  return likelyHull(target) / rate;
}

function boardingOdds(battle: Battle, ship: Ship, target: Ship): number {
  return can(target, "carryCrew")
    ? (ship.posts.deck?.hands ?? 0) / Math.max(1, defendersOf(battle, target))
    : 0;
}

function ownAim(
  context: ShipContext,
  ship: Ship,
  targets: Ship[],
  battery: readonly ValuedWeapon[],
): Plan["aim"] {
  const { battle } = context;
  const [target] = targets;
  if (!target) return "fight";
  if (ship.nonCombatant || (!ship.fearless && looksBeaten(ship) && targets.some(looksStrong))) return "flee";
  const turns = turnsToWreck(battery, target);
  const dragging = battle.order.round > PATIENT_ROUNDS;
  if (dragging && isWalledOff(battle, ship, target)) return "flee";
  const rams = canRam(ship, target) && battle.order.round <= 2 * PATIENT_ROUNDS;
  const odds = ODDS[rams ? "quick" : dragging ? "dragging" : turns > SLOW_TURNS ? "slow" : "quick"];
  if (ship.position && turns > QUICK_TURNS && boardingOdds(battle, ship, target) >= odds) return "board";
  if (canRam(ship, target) || ship.fearless) return "fight";
  if (turns === Infinity) return "flee";
  // A creature does not weigh the odds until the fight drags on.
  if (!can(ship, "carryCrew") && !dragging) return "fight";
  const outmatched =
    turns > (dragging ? HOPELESS_TURNS / 3 : HOPELESS_TURNS) && likelyHull(target) > ship.hull.value;
  return outmatched &&
    !combatants(battle).some((other) => other !== ship && !areEnemies(ship, other) && !isOut(other))
    ? "flee"
    : "fight";
}

/** A ship in hiding waits no longer than this round for the enemy to come near. */
const LAST_ROUND_IN_WAIT = 3;

/** A ship that lies still and unseen lets a friend draw the enemy on, until it could reach them in a move. */
export function liesInWait({ battle }: ShipContext, ship: Ship, { aim, targets }: Plan): boolean {
  if (!ship.hidden || ship.speed !== 0 || battle.order.round > LAST_ROUND_IN_WAIT) return false;
  const isBait = (other: Ship): boolean => !other.hidden && !isOut(other) && !areEnemies(ship, other);
  const isUnwary = (target: Ship): boolean =>
    !hasSeen(target, ship) && hexesBetween(ship, target) > ratingOf(battle, ship) + 1;
  return (aim === "fight" || aim === "board") && targets.every(isUnwary) && combatants(battle).some(isBait);
}

export function planFor(context: ShipContext, ship: Ship, battery: readonly ValuedWeapon[]): Plan {
  const { stance = "fight", stanceTarget } = ship.slot ?? {};
  const named = context.battle.ships[stanceTarget ?? ""];
  const charge = stance === "escort" && named && !isOut(named) && !areEnemies(ship, named) ? named : null;
  const likeliest = likeliestTargets(context, ship, charge ?? ship);
  const quarry = named && isInSight(ship, named) ? named : null;
  const targets = quarry ? [quarry, ...likeliest.filter((other) => other !== quarry)] : likeliest;
  const sparesHull =
    stance === "take" && quarry !== null && can(quarry, "surrender") && can(ship, "carryCrew");
  const ordered =
    stance === "hold" || stance === "flee" ? stance : charge ? "escort" : sparesHull ? "board" : null;
  return { aim: ordered ?? ownAim(context, ship, targets, battery), targets, charge, sparesHull };
}
