import type { Modifier } from "../../engine/dice/d20.ts";
import type { Material } from "../3e/state/constants.ts";
import type { WeaponProfile } from "../3e/state/ship.ts";

export function maximumRange(weapon: WeaponProfile): number {
  return 2 * weapon.range;
}

/** Free out to the listed range, then -2 a hex. */
export function rangePenalty(weapon: WeaponProfile, hexes: number): Modifier {
  return { label: "range", value: 2 * Math.min(0, weapon.range - hexes) };
}

/** -1 for each of the crew without the proficiency, and at least -4 if nobody has it. */
export function proficiencyPenalty(crew: number, proficient: number): Modifier {
  const value = proficient === 0 ? Math.min(-4, -crew) : proficient - crew;
  return { label: "untrained", value };
}

export function emptyPosts(weapon: WeaponProfile, crew: number): number {
  return Math.max(0, weapon.crew - crew);
}

/** A turn more for each man short, and a turn less under a leader with the Loader feat. */
export function loadingTurns(weapon: WeaponProfile, crew: number, loaderLeads: boolean): number {
  return Math.max(0, weapon.loading + emptyPosts(weapon, crew) - (loaderLeads ? 1 : 0));
}

/** The lowest roll that threatens. The feat doubles the printed range before greek fire adds its 1. */
export function threatFrom(printed: number, doubled: boolean, greekFireAboard: boolean): number {
  const width = (21 - printed) * (doubled ? 2 : 1) + (greekFireAboard ? 1 : 0);
  return Math.max(2, 21 - width);
}

/** Ships are stored with the old, descending rating that their sources print. */
export function armourClass(oldRating: number): number {
  return 20 - oldRating;
}

export const FORTITUDE: Record<Material, number> = {
  bone: 2,
  ceramic: 5,
  crystal: 6,
  leather: 4,
  metal: 10,
  stone: 8,
  "thick-wood": 4,
  "thin-wood": 3,
};
