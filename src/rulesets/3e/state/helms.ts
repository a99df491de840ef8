export const HELM_KINDS = ["minor", "major", "nonstandard"] as const;
export type HelmKind = (typeof HELM_KINDS)[number];

export interface Helm {
  kind: HelmKind;
  /** The SR of a non-standard helm. */
  rating: number;
  /** How long the present helmsman has been at it. */
  hours: number;
  /** Seconds on top of that, from pursuits. */
  strain: number;
}

export const HELM_TONS: Record<HelmKind, number> = { minor: 50, major: 100, nonstandard: Infinity };
const LEVELS_PER_SR = { minor: 3, major: 2 } as const;
const FRESH_HOURS = 12;

/** The SR that a helm gives before any damage. One that is too small for its ship gives none. */
export function helmRating(helm: Helm, tons: number, casterLevel: number): number {
  if (tons > HELM_TONS[helm.kind]) return 0;
  const rested =
    helm.kind === "nonstandard"
      ? helm.rating
      : Math.max(1, Math.floor(casterLevel / LEVELS_PER_SR[helm.kind]));
  return Math.max(0, rested - Math.max(0, Math.floor(helm.hours + helm.strain / 3600 - FRESH_HOURS)));
}

const FEET_PER_SR = { slow: 10, fast: 50 };
const FASTEST_SHIP_FEET = 70;

/**
 * The SR of a d20 game's speed in feet (house). Speed beyond that of the fastest fifth-edition ships counts for
 * less, so that a dragon which flies 200 feet matches the best helmsman and does not cross the map in a turn.
 */
export function ratingOfSpeed(feet: number): number {
  const slow = Math.min(feet, FASTEST_SHIP_FEET);
  return Math.max(1, Math.round(slow / FEET_PER_SR.slow) + Math.ceil((feet - slow) / FEET_PER_SR.fast));
}

export const MANEUVER_CLASSES = ["A", "B", "C", "D", "E", "F"] as const;
export type ManeuverClass = (typeof MANEUVER_CLASSES)[number];

export function worsened(maneuverClass: ManeuverClass, classes: number): ManeuverClass {
  return MANEUVER_CLASSES[MANEUVER_CLASSES.indexOf(maneuverClass) + classes] ?? "F";
}
