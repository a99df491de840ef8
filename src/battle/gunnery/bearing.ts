import { type Arc, arcsToward } from "../../rules/arcs.ts";
import { distance, type Hex, hexesWithin, type Position } from "../../rules/hex.ts";
import { minimumRange } from "../../rules/weapons.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Gun, Ruleset } from "../ruleset.ts";
import type { Ship } from "../state/ship.ts";

/** Where a target lies from a ship. */
export interface Bearing {
  hexes: number;
  arcs: Arc[];
}

/** Range and arc as the shooter gives them, where there is no hex map. */
export interface Declared {
  hexes: number;
  arc: Arc;
}

function bearingOf(from: Position, hex: Hex): Bearing {
  return { hexes: distance(from, hex), arcs: arcsToward(from, hex) };
}

/** The map outranks what is declared. Null when there is neither. */
export function bearingBetween(ship: Ship, target: Ship, declared?: Declared): Bearing | null {
  if (ship.position && target.position) return bearingOf(ship.position, target.position);
  return declared ? { hexes: declared.hexes, arcs: [declared.arc] } : null;
}

export function bearingRefusal(
  rules: Ruleset,
  { weapon, profile }: Gun,
  { hexes, arcs }: Bearing,
): Refusal | null {
  const reach = rules.maximumRange(profile);
  if (hexes > reach) return refusal("outOfRange", { weapon: weapon.name, hexes, reach });
  if (hexes < minimumRange(weapon.family)) return refusal("tooClose", { weapon: weapon.name });
  const bears = weapon.arcs.some((arc) => hexes === 0 || arcs.includes(arc));
  return bears ? null : refusal(`outOfArc.${arcs[0]}`, { weapon: weapon.name });
}

export interface CoveredHex extends Hex {
  penalty: number;
}

/** For the overlay, by the same test that rules on a shot. */
export function fieldOfFire(rules: Ruleset, gun: Gun, from: Position): CoveredHex[] {
  return hexesWithin(from, rules.maximumRange(gun.profile))
    .filter((hex) => !bearingRefusal(rules, gun, bearingOf(from, hex)))
    .map((hex) => ({ ...hex, penalty: rules.rangePenalty(gun.profile, distance(from, hex)).value }));
}
