export interface Bounds {
  min: number;
  max: number;
  initial: number;
}

export const between = (min: number, max: number, initial: number): Bounds => ({ min, max, initial });

/** The whole number within the bounds that is nearest to a value. */
export function fitted(value: number, { min, max }: Pick<Bounds, "min" | "max">): number {
  return Math.min(max, Math.max(min, Math.round(value)));
}

/** The limits and defaults of every typed figure, for sheets, commands and battle files alike. */
export const BOUNDS = {
  tons: between(1, 100_000, 10),
  hull: between(0, 100_000, 10),
  fullHull: between(1, 100_000, 10),
  armourRating: between(-20, 20, 7),
  size: between(1, 1000, 1),
  multiple: between(2, 10, 3),
  total: between(-10_000, 10_000, 0),
  feet: between(0, 100_000, 0),
  people: between(0, 5000, 0),
  rating: between(0, 30, 1),
  speed: between(-2, 30, 0),
  hours: between(0, 1000, 0),
  level: between(0, 60, 1),
  helmsmanLevel: between(1, 60, 7),
  bonus: between(-100, 100, 0),
  handBonus: between(-100, 100, 1),
  armourClass: between(-50, 100, 12),
  hitPoints: between(-100_000, 100_000, 6),
  fullHitPoints: between(1, 100_000, 6),
  hardness: between(0, 1000, 5),
  ability: between(0, 100, 10),
  ranks: between(0, 100, 0),
  range: between(1, 30, 4),
  loading: between(0, 100, 1),
  weaponCrew: between(1, 100, 1),
  threat: between(2, 20, 20),
  marks: between(1, 100, 1),
  attacks: between(1, 20, 1),
  slots: between(0, 100, 1),
  burst: between(0, 100, 0),
  hexes: between(0, 1000, 1),
  coordinate: between(-100_000, 100_000, 0),
  heading: between(0, 5, 0),
  turns: between(1, 1000, 1),
  spellLevel: between(0, 20, 3),
  dc: between(0, 100, 15),
  closing: between(1, 60, 1),
  throwers: between(1, 5000, 1),
  face: between(1, 100_000, 1),
  gold: between(0, 1_000_000_000, 0),
  hold: between(0, 100_000, 0),
  personDays: between(0, 100_000_000, 0),
  air: between(-100_000_000, 100_000_000, 0),
  days: between(1, 3650, 1),
  millionMiles: between(1, 100_000, 100),
  quantity: between(0, 1_000_000, 1),
  count: between(0, 1_000_000, 0),
} satisfies Record<string, Bounds>;
