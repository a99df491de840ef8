export const FAMILIES = [
  "accelerator",
  "ballista",
  "bombard",
  "great-bombard",
  "catapult",
  "greek-fire",
  "jettison",
  "sweeper",
  "rocket",
  "slug-thrower",
  "grappling-line",
] as const;
export type Family = (typeof FAMILIES)[number];

/** The figures that a weapon has under either 3e ruleset. */
export interface WeaponProfile {
  /** The range with no penalty, or the increment. */
  range: number;
  hull: string;
  personnel: string;
  /** Turns spent loading between shots. */
  loading: number;
  crew: number;
  /** The lowest natural roll that threatens a ship, or null if none does. */
  threat: number | null;
}

/** Catapults cannot fire into their own hex. */
export function minimumRange(family: Family): number {
  return family === "catapult" ? 1 : 0;
}
