import { overridable } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Person } from "../../../engine/state/person.ts";
import { bearingBetween } from "../gunnery/bearing.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";

/** How far apart two ships in one hex are taken to be, with the house rule for heroes. */
export const WITHIN_HEX_FEET = 30;
/** Ships pass close within their hexes, so each full stretch of this much of a dnd5e range crosses one. */
export const FEET_PER_SCALED_HEX = 60;

/** How many feet of the map one of a person's ranges crosses. */
export function scaledRange(
  { battle, rules }: ShipContext,
  person: Person | null | undefined,
  feet: number,
): number {
  if (!battle.options.heroes || !person?.scalesRanges) return feet;
  return Math.max(feet, Math.floor(feet / FEET_PER_SCALED_HEX) * rules.scale * rules.hexFeet);
}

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
  const isAssumed =
    hexes === 0 && context.battle.options.heroes && !(context.viewer.gm && distance !== undefined);
  const feet = hexes ? hexes * rules.hexFeet : isAssumed ? WITHIN_HEX_FEET : distance;
  if (feet === undefined) return refusal("noDistance");
  if (range === undefined || feet <= range) return { feet, hexes };
  const values = { ship: target.name, feet, range, reach: Math.floor(range / rules.hexFeet) };
  return overridable(context, refusal("beyondReach", values)) ?? { feet, hexes };
}
