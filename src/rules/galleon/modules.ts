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
