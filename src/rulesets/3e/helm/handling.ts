import { sum } from "../../../engine/dice/d20.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { helmLevel, isShortHanded } from "../crew/posts.ts";
import { totalLost } from "../damage/conditions.ts";
import { boostsOn, hasBoost } from "../rolls/boosts.ts";
import { helmRating, type ManeuverClass, worsened } from "../state/helms.ts";
import { can, capabilityRefusal, isWrecked } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { isHelmDead } from "../terrain/dead-magic.ts";
import { type Handling, pointsOwed, wayOf } from "./movement.ts";

/** SR now. Critical hits never take it below 1, but a fumbled pursuit can. */
export function ratingOf(battle: Battle, ship: Ship): number {
  const level = helmLevel(battle, ship);
  if (level === null) return 0;
  const full = can(ship, "useHelm") ? helmRating(ship.helm, ship.tons, level) : ship.helm.rating;
  const damaged = Math.max(Math.min(1, full), full - totalLost(ship, "ratingLost"));
  const help = Math.min(sum(boostsOn(ship, "rating")), Math.max(0, BOUNDS.rating.max - damaged));
  return Math.max(0, damaged + (ship.slot?.ratingBonus ?? 0) + help);
}

export function maneuverClassOf(battle: Battle, ship: Ship): ManeuverClass {
  const losses = totalLost(ship, "classesLost");
  const damaged = worsened(ship.maneuverClass, losses + (isShortHanded(battle, ship) ? 1 : 0));
  return damaged !== "A" && hasBoost(ship, "trim") ? worsened(damaged, -1) : damaged;
}

/** Why the ship cannot move at all. */
export function adriftRefusal(battle: Battle, ship: Ship): Refusal | null {
  const values = { ship: ship.name };
  if (isWrecked(ship)) return refusal("wrecked", values);
  if (helmLevel(battle, ship) === null) return refusal("noHelmsman", values);
  if (!can(ship, "move")) return capabilityRefusal(ship, "move");
  if (isHelmDead(ship)) return refusal("helmDead", values);
  return ratingOf(battle, ship) === 0 ? refusal("noRating", values) : null;
}

export function speedOf(battle: Battle, ship: Ship): number {
  return adriftRefusal(battle, ship) ? 0 : (ship.speed ?? ratingOf(battle, ship));
}

/** The speed of the move that the active ship is making, with any coasting that it still owes. */
export function presentSpeed(battle: Battle, ship: Ship): number {
  const move = battle.order.active === ship.id ? ship.slot?.turn.move : undefined;
  if (!move?.begun || adriftRefusal(battle, ship)) return speedOf(battle, ship);
  const handling = handlingOf(battle, ship);
  return (move.spent + pointsOwed(handling, move)) * wayOf(handling, move);
}

export function handlingOf(battle: Battle, ship: Ship): Handling {
  const rating = adriftRefusal(battle, ship) ? 0 : ratingOf(battle, ship);
  return {
    rating,
    maneuverClass: maneuverClassOf(battle, ship),
    majorHelm: ship.helm.kind === "major",
    speed: rating && (ship.speed ?? rating),
  };
}

export function isInPursuit({ battle, rules }: ShipContext, ship: Ship): boolean {
  return rules.pursuit?.makesMove(battle, ship) ?? false;
}
