// The conditions that a ship can be under. The rules read what an entry says of itself, so a new condition
// needs only an entry here and its words.
import type { Capability, Peril, RollKind } from "./constants.ts";

export interface ConditionRule {
  /** The name of its picture in `assets/conditions`, if that is not its own. */
  icon?: string;
  /** Only those who know the ship's figures see it. */
  secret?: true;
  /** Makes it an effect for critical tables, with the formula for how long it then lasts. */
  critical?: { turns?: string; days?: string };
  /** What it is tied to: a weapon or the helmsman, whom it puts out of action, or a ship that is held by lines. */
  subject?: "weapon" | "helmsman" | "ship";
  /** Those who fail against this peril are off their feet while it lasts. */
  knocksDown?: Peril;
  /** The hull points that it costs each turn. It spares the round that it starts in, and a voyage or a dock ends it. */
  burns?: number;
  /** The SR and the maneuver classes that it costs. */
  ratingLost?: number;
  classesLost?: number;
  modifiers?: Partial<Record<RollKind, number>>;
  /** What it stops the ship from doing, each with the key of its refusal. */
  bars?: Partial<Record<Exclude<Capability, "carryCrew" | "useHelm">, string>>;
  /** Who can end it. A dock also mends all that the crew can. */
  mendedBy?: "crew" | "dock";
}

const conditions = {
  fire: { critical: {}, burns: 1, mendedBy: "crew" },
  holed: { critical: {}, mendedBy: "dock" },
  shaken: { critical: {}, knocksDown: "shaken" },
  swept: { knocksDown: "swept" },
  "weapon-damaged": { critical: {}, subject: "weapon", mendedBy: "crew" },
  "maneuver-loss": { critical: { turns: "1d10" }, classesLost: 1 },
  "speed-loss": { critical: { turns: "1d10" }, ratingLost: 1 },
  shock: { critical: { days: "1d4" }, subject: "helmsman" },
  sheared: { classesLost: 1, mendedBy: "crew" },
  grappled: { subject: "ship", bars: { move: "grappled" } },
  note: { secret: true },
} satisfies Record<string, ConditionRule>;

export type ConditionKind = keyof typeof conditions;

/** The kinds whose entries have these properties. */
export type KindWith<Properties> = {
  [Kind in ConditionKind]: (typeof conditions)[Kind] extends Properties ? Kind : never;
}[ConditionKind];

export const CONDITIONS: Record<ConditionKind, ConditionRule> = conditions;
