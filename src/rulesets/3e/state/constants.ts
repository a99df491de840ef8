/** Every ship has these posts, and one more for each weapon, under the weapon's id. */
export const SHIP_POSTS = ["helm", "relief", "lookout", "deck", "captain"] as const;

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

export const HIT_POINTS_PER_POINT = 10;

/** An attack's average damage in hit points, as a weapon's formula for damage to a hull. */
export function hullFormulaOf(meanHitPoints: number): string {
  return String(Math.max(1, Math.round(meanHitPoints / HIT_POINTS_PER_POINT)));
}

export function hullPoints(hitPoints: number): number {
  return Math.floor(hitPoints / HIT_POINTS_PER_POINT);
}

/** What the crew save or check against. */
export type Peril = "casualty" | "shaken" | "shock" | "greek-fire" | "swept";

/** A d20 roll, or a figure that one is set against. */
export type RollKind =
  | "shot"
  | "ram"
  | "shear"
  /** An attack by a person or a spell. */
  | "strike"
  /** One person's roll with a skill. */
  | "skill"
  /** A check or a save that each of several crew rolls. */
  | "check"
  | "save"
  /** A save that goes by the hull alone. */
  | "hullSave"
  | "initiative"
  | "morale"
  /** A stored Spot roll, as it counts against one ship. */
  | "sighting"
  /** The defence of a ship, and of a person aboard it. */
  | "defence"
  | "armourClass";

/** Something that a ship can do, unless it is a creature or a condition bars it. */
export type Capability =
  | "move"
  | "carryCrew"
  | "useHelm"
  | "takeCriticals"
  | "grapple"
  | "beSheared"
  | "surrender"
  | "trade";
