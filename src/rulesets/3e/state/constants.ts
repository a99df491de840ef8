/** Every ship has these posts, and one more for each weapon, under the weapon's id. */
export const SHIP_POSTS = ["helm", "relief", "lookout", "deck", "captain"] as const;

export const CONDITION_KINDS = [
  "fire",
  "holed",
  "shaken",
  "swept",
  "weapon-damaged",
  "maneuver-loss",
  "speed-loss",
  "shock",
  "sheared",
  "grappled",
  "note",
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

export const MOVEMENT_MODES = ["enforce", "warn", "off"] as const;

/** With no hex map: weapons borne by piloting rolls, the same in three dimensions, or arcs as declared. */
export const OFF_MAP_MODES = ["narrative", "dogfight", "arcs"] as const;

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

export const GRADE_BONUSES: Record<CrewGrade, { skill: number; attack: number; morale: number }> = {
  green: { skill: 1, attack: 0, morale: -2 },
  average: { skill: 3, attack: 1, morale: 0 },
  trained: { skill: 5, attack: 3, morale: 2 },
  crack: { skill: 7, attack: 5, morale: 4 },
};

export const HAND_DAMAGE = "1d6";
export const DAMAGE_CONTROL_DC = 15;
export const DOCK_RATES = { goldPerPoint: 2000, daysPerPoint: 1 } as const;

export function hullPoints(hitPoints: number): number {
  return Math.floor(hitPoints / 10);
}

/** What the crew save or check against. */
export type Peril = "casualty" | "shaken" | "shock" | "greek-fire" | "swept";
