// All that the autopilot learns of other ships: what anyone could see from the deck.
import { hasSeen } from "../../battle/authority.ts";
import type { Situation } from "../../battle/play.ts";
import { areEnemies, isOut } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { combatants } from "../../battle/turns/order.ts";
import { distance } from "../../rules/hex.ts";
import { type HullState, hullState } from "../../rules/ships.ts";

/** A guess at an enemy's defence, since its figures are not known. */
export const LIKELY_DEFENCE = 13;

/** How many hexes out of its way a ship goes for an enemy that looks like this. */
const LURE: Record<HullState, number> = { sound: 0, scarred: 0.5, battered: 1.5, crippled: 2, wrecked: 0 };
const WEIGHED = 4;

export function hexesBetween({ position }: Ship, other: Ship): number {
  return position && other.position ? distance(position, other.position) : 0;
}

export function looksBeaten(ship: Ship): boolean {
  return hullState(ship.hull) === "crippled";
}

/** The few enemies in sight that are most worth attacking, the best first. */
export function likeliestTargets({ battle }: Situation, ship: Ship): Ship[] {
  const best: { enemy: Ship; cost: number }[] = [];
  for (const enemy of combatants(battle)) {
    const cost = hexesBetween(ship, enemy) - LURE[hullState(enemy.hull)];
    if (cost >= (best[WEIGHED - 1]?.cost ?? Infinity)) continue;
    if (!areEnemies(ship, enemy) || isOut(enemy) || enemy.hidden || !hasSeen(ship, enemy)) continue;
    const place = best.findIndex((other) => cost < other.cost);
    best.splice(place < 0 ? best.length : place, 0, { enemy, cost });
    best.length = Math.min(best.length, WEIGHED);
  }
  return best.map(({ enemy }) => enemy);
}
