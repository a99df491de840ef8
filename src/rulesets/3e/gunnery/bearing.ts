import * as v from "valibot";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { whole } from "../../../engine/state/fields.ts";
import { type Arc, ARCS } from "../../../engine/state/weapon.ts";
import { arcsToward, type Facing, FACINGS, facingToward } from "../hexes/arcs.ts";
import { distance, type Hex, hexesWithin, type Position } from "../../../engine/hex.ts";
import type { Gun, ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineOfFire } from "../terrain/line-of-fire.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { minimumRange, reachOf } from "./guns.ts";

/** Where a target lies from a ship. */
export interface Bearing {
  hexes: number;
  arcs: Arc[];
}

/** Range and arc as the shooter gives them, where there is no hex map. */
export const ManualBearingSchema = v.strictObject({
  hexes: whole(BOUNDS.hexes),
  arc: v.picklist(ARCS),
  /** The face that the target shows. It is also asked for within one hex. */
  facing: v.optional(v.picklist(FACINGS)),
});

export type ManualBearing = v.InferOutput<typeof ManualBearingSchema>;

/** What is declared for a shot on a map, where only the facing within one hex is not measured. */
export const WITHIN_HEX: ManualBearing = { hexes: 0, arc: "fore", facing: "beam" };

function bearingOf(from: Position, hex: Hex): Bearing {
  return { hexes: distance(from, hex), arcs: arcsToward(from, hex) };
}

function pursuitBearing({ pursuit }: ShipRules, ship: Ship, target: Ship): Bearing | null {
  const [own, theirs] = [pursuit?.chaseOf(ship), pursuit?.chaseOf(target)];
  if (own?.quarry === target.id) return { hexes: own.gap, arcs: ["fore"] };
  return theirs?.quarry === ship.id ? { hexes: theirs.gap, arcs: ["aft"] } : null;
}

/** The map outranks a pursuit's gap, and that outranks what is declared. Null when there is none of them. */
export function bearingBetween(
  rules: ShipRules,
  ship: Ship,
  target: Ship,
  declared?: ManualBearing,
): Bearing | null {
  if (ship.position && target.position) return bearingOf(ship.position, target.position);
  return (
    pursuitBearing(rules, ship, target) ?? (declared ? { hexes: declared.hexes, arcs: [declared.arc] } : null)
  );
}

/** The hexes between two ships as measured, or else as declared, or else as last known. Null if nothing tells. */
export function knownRange(rules: ShipRules, ship: Ship, target: Ship, declared?: number): number | null {
  return bearingBetween(rules, ship, target)?.hexes ?? declared ?? ship.slot?.range ?? null;
}

/** With no map, two ships that have met are at no range from each other. */
export function noteContact(...ships: Ship[]): void {
  for (const { slot, position } of ships) if (slot?.range && !position) slot.range = 0;
}

/** The face that the target shows the ship, or null where only the table can say. */
export function facingShown(rules: ShipRules, ship: Ship, target: Ship): Facing | null {
  if (!ship.position || !target.position)
    return pursuitBearing(rules, ship, target) ? "end" : (rules.piloting?.facingWon(ship, target) ?? null);
  return distance(ship.position, target.position) > 0 ? facingToward(target.position, ship.position) : null;
}

export function bearingRefusal(
  rules: ShipRules,
  { weapon, profile }: Gun,
  { hexes, arcs }: Bearing,
): Refusal | null {
  const reach = reachOf(rules, { weapon, profile });
  if (hexes > reach) return refusal("outOfRange", { weapon: weapon.name, hexes, reach });
  if (hexes < minimumRange(weapon.family)) return refusal("tooClose", { weapon: weapon.name });
  const bears = weapon.arcs.some((arc) => hexes === 0 || arcs.includes(arc));
  return bears ? null : refusal(`outOfArc.${arcs[0]}`, { weapon: weapon.name });
}

export interface CoveredHex extends Hex {
  /** All that range, nebula and cover take from a shot there. */
  penalty: number;
  blocked: boolean;
}

/** For the overlay, by the same tests that rule on a shot. */
export function fieldOfFire({ battle, rules }: ShipContext, gun: Gun, from: Position): CoveredHex[] {
  const map = terrainOf(battle);
  return hexesWithin(from, reachOf(rules, gun))
    .filter((hex) => !bearingRefusal(rules, gun, bearingOf(from, hex)) && !map.has("asteroid", hex))
    .map((hex) => {
      const { blockedBy, cover, haze } = lineOfFire(map, from, hex);
      return {
        ...hex,
        penalty: rules.rangePenalty(gun.profile, distance(from, hex)).value + haze - cover,
        blocked: blockedBy !== null,
      };
    });
}
