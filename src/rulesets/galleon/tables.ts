import { clamp } from "es-toolkit";
import { between, BOUNDS } from "../../engine/state/bounds.ts";
import { PLAN } from "./cells.ts";

const MODULES = [1, 3, 5, 8, 12];
const CREW = [1, 5, 10, 20, 40];

/** What a Size Rating of 1 to 5 carries. */
export function capacityOf(size: number): { modules: number; crew: number } {
  return { modules: MODULES[size - 1] ?? 0, crew: CREW[size - 1] ?? 0 };
}

export const MODULE_KINDS = ["helm", "crew-compartment", "cargo-hold", "weapons-deck", "craft-shop"] as const;
export type ModuleKind = (typeof MODULE_KINDS)[number];

export const REPAIR_SKILLS = ["strength", "technology"] as const;
export type RepairSkill = (typeof REPAIR_SKILLS)[number];

export const CALLED_SHOT = -2;
export const REPAIR_DC = 15;

/** What a wreck may set off: on a d20 of `upTo` or less, one die of damage to each neighbour. */
export const AMMUNITION = { upTo: 2, sides: 10 } as const;
export const CARGO_FIRE = { upTo: 5, sides: 6 } as const;

/** 6, 9 or 12 by Quality, unless a figure is typed in its place. */
export function fullHitPoints({ quality, hitPoints }: { quality: number; hitPoints: number | null }): number {
  return hitPoints ?? 3 + 3 * quality;
}

/** The most that the crew can restore to one module in one battle. */
export function repairLimit(full: number): number {
  return Math.floor(full / 3);
}

/** What a repair takes until the GM says otherwise. */
export function usualSkill(kind: ModuleKind): RepairSkill {
  return kind === "cargo-hold" || kind === "crew-compartment" ? "strength" : "technology";
}

export const TRACK = { caught: 0, start: 3, escaped: 6 } as const;

export const COURSES = ["close", "hold", "open", "flee"] as const;
export type ChaseCourse = (typeof COURSES)[number];

export const CHASE_ENDS = ["caught", "escaped"] as const;
export type ChaseEnd = (typeof CHASE_ENDS)[number];

const STEP: Record<ChaseCourse, number> = { close: -1, hold: 0, open: 1, flee: 1 };

/** One step the winner's way. The ends of the track finish a chase only when someone is fleeing. */
export function chaseStep(
  distance: number,
  winner: ChaseCourse,
  fleeing: boolean,
): { distance: number; end: ChaseEnd | null } {
  const step = STEP[winner];
  const after = clamp(distance + step, TRACK.caught, TRACK.escaped);
  const end = step > 0 ? "escaped" : "caught";
  return { distance: after, end: fleeing && step !== 0 && after === TRACK[end] ? end : null };
}

/** How many steps a distance lies outside those at which a weapon works. */
export function stepsOutside(
  { nearest, farthest }: { nearest: number; farthest: number },
  distance: number,
): number {
  return Math.max(0, nearest - distance, distance - farthest);
}

export const GALLEON_BOUNDS = {
  size: between(1, 5, 3),
  quality: between(1, 3, 1),
  speedRating: between(-10, 10, 0),
  defence: between(0, 100, 12),
  handAttack: { ...BOUNDS.bonus, initial: 1 },
  handSkill: { ...BOUNDS.bonus, initial: 3 },
  hitPoints: between(1, 1000, 6),
  damage: between(0, 1000, 0),
  row: between(0, PLAN.rows - 1, 1),
  column: between(0, PLAN.columns - 1, 0),
  distance: between(TRACK.caught, TRACK.escaped, TRACK.start),
};
