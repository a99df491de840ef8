// All that the autopilot learns of other ships: what anyone could see from the deck.
import { distance } from "../../../engine/hex.ts";
import { type HullState, hullState } from "../../../engine/state/vessel.ts";
import { hasSeen } from "../crew/permissions.ts";
import { combatants, isOpenEnemy } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** A guess at an enemy's defence, since its figures are not known. */
export const LIKELY_DEFENCE = 13;

/** How far apart ships are taken to be where no map tells and nothing is declared. */
export const ASSUMED_HEXES = 2;

/** How many hexes out of its way a ship goes for an enemy that looks like this. */
const LURE: Record<HullState, number> = { sound: 0, scarred: 0.5, battered: 1.5, crippled: 2, wrecked: 0 };
/** Only a few are weighed, and none much further off than the nearest. */
const MOST_WEIGHED = 4;
const WEIGHED_BEYOND = 4;

export function hexesBetween({ position }: Ship, other: Ship): number {
  return position && other.position ? distance(position, other.position) : 0;
}

export function looksBeaten(ship: Ship): boolean {
  return hullState(ship.hull) === "crippled";
}

export function looksStrong(ship: Ship): boolean {
  return ["sound", "scarred"].includes(hullState(ship.hull));
}

/** The share of its hull that a ship which looks like this is taken to have left. */
const HULL_LEFT: Record<HullState, number> = {
  sound: 1,
  scarred: 0.75,
  battered: 0.4,
  crippled: 0.15,
  wrecked: 0,
};

export function likelyHull(ship: Ship): number {
  return ship.tons * HULL_LEFT[hullState(ship.hull)];
}

export function isInSight(ship: Ship, enemy: Ship): boolean {
  return isOpenEnemy(ship, enemy) && hasSeen(ship, enemy);
}

/** The few enemies in sight that are most worth attacking, the best first. An escort measures from its `charge`. */
export function likeliestTargets({ battle }: ShipContext, ship: Ship, charge = ship): Ship[] {
  const near: { enemy: Ship; hexes: number }[] = [];
  let nearest = Infinity;
  for (const enemy of combatants(battle)) {
    const hexes = hexesBetween(charge, enemy);
    if (hexes > nearest + WEIGHED_BEYOND) continue;
    if (!isInSight(ship, enemy)) continue;
    nearest = Math.min(nearest, hexes);
    near.push({ enemy, hexes });
  }
  const cost = ({ enemy, hexes }: (typeof near)[number]): number => hexes - LURE[hullState(enemy.hull)];
  return near
    .filter(({ hexes }) => hexes <= nearest + WEIGHED_BEYOND)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MOST_WEIGHED)
    .map(({ enemy }) => enemy);
}

export function hasStrikingRam({ ram }: Ship): boolean {
  return ram === "blunt" || ram === "piercing";
}
