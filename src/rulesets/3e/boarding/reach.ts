import { overridable } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { bearingBetween } from "../gunnery/bearing.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";

export interface Reach {
  feet: number | null;
  hexes: number | null;
}

/** Centre to centre. Within one hex, or off the map, the distance is whatever the GM says it is. */
export function reachBetween(
  context: ShipContext,
  ship: Ship,
  target: Ship,
  { range, distance }: { range?: number | undefined; distance?: number | undefined },
): Reach | Refusal {
  const { rules } = context;
  if (ship.id === target.id) return { feet: null, hexes: null };
  const blocked = overridable(context, lineRefusal(lineBetween(context.battle, ship, target), target));
  if (blocked) return blocked;
  const hexes = bearingBetween(rules, ship, target)?.hexes ?? null;
  const feet = hexes ? hexes * rules.hexFeet : distance;
  if (feet === undefined) return refusal("noDistance");
  if (range === undefined || feet <= range) return { feet, hexes };
  const values = { ship: target.name, feet, range, reach: Math.floor(range / rules.hexFeet) };
  return overridable(context, refusal("beyondReach", values)) ?? { feet, hexes };
}
