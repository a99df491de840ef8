export const MATERIALS = [
  "bone",
  "ceramic",
  "crystal",
  "leather",
  "metal",
  "stone",
  "thick-wood",
  "thin-wood",
] as const;
export type Material = (typeof MATERIALS)[number];

export const RAMS = ["none", "blunt", "piercing", "grappling"] as const;
export type Ram = (typeof RAMS)[number];

export const CREW_GRADES = ["green", "average", "trained", "crack"] as const;
export type CrewGrade = (typeof CREW_GRADES)[number];

export const GRADE_BONUSES: Record<CrewGrade, { skill: number; attack: number }> = {
  green: { skill: 1, attack: 0 },
  average: { skill: 3, attack: 1 },
  trained: { skill: 5, attack: 3 },
  crack: { skill: 7, attack: 5 },
};

export const HAND_DAMAGE = "1d6";
export const DAY_SECONDS = 86_400;
export const DAMAGE_CONTROL_DC = 15;
export const DOCK_RATES = { goldPerPoint: 2000, daysPerPoint: 1 } as const;

export function hullPoints(hitPoints: number): number {
  return Math.floor(hitPoints / 10);
}

export interface Gauge {
  value: number;
  max: number;
}

export type HullState = "sound" | "scarred" | "battered" | "crippled" | "wrecked";

/** What can be told of a hull by looking at it. */
export function hullState({ value, max }: Gauge): HullState {
  if (value <= 0) return "wrecked";
  if (value <= max / 4) return "crippled";
  if (value <= max / 2) return "battered";
  return value < max ? "scarred" : "sound";
}
