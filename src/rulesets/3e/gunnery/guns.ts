import type { BattleContext } from "../../../engine/context.ts";
import { refuse } from "../../../engine/refusal.ts";
import { presentAt } from "../crew/posts.ts";
import type { Gun } from "../ship-rules.ts";
import type { Loading, Ship } from "../state/ship.ts";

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

/** Leaves out the weapons that have no figures under this ruleset. */
export function gunsOf(context: BattleContext, ship: Ship): Gun[] {
  return Object.keys(ship.weapons)
    .map((id) => gunOf(context, ship, id))
    .filter((gun) => gun !== undefined);
}

export function gunOf({ battle, rules }: BattleContext, ship: Ship, id: string): Gun | undefined {
  const weapon = Object.hasOwn(ship.weapons, id) ? ship.weapons[id] : undefined;
  const profile = weapon && rules.profileOf(weapon);
  return profile ? { id, weapon, profile, crew: presentAt(battle, ship, id) } : undefined;
}

export function gunNamed(context: BattleContext, ship: Ship, id: string): Gun {
  const weapon = Object.hasOwn(ship.weapons, id) ? ship.weapons[id] : undefined;
  if (!weapon) refuse("noSuchWeapon", { ship: ship.name });
  return gunOf(context, ship, id) ?? refuse("noFigures", { weapon: weapon.name });
}

/** A weapon that has never fired has no loading stored. */
export function loadingOf(ship: Ship, weaponId: string): Loading {
  return ship.loading[weaponId] ?? { loaded: true, work: 0, shots: 0 };
}
