import type { Modifier } from "../d20.ts";
import type { WeaponProfile } from "../weapons.ts";

export function maximumRange(weapon: WeaponProfile): number {
  return 10 * weapon.range;
}

/** The first increment is free, and each one after it costs 2. */
export function rangePenalty(weapon: WeaponProfile, hexes: number): Modifier {
  return { label: "range", value: 2 * Math.min(0, 1 - Math.ceil(hexes / weapon.range)) };
}
