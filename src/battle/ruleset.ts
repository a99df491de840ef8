import type { CriticalTable, Peril } from "../rules/criticals.ts";
import type { Modifier } from "../rules/d20.ts";
import type { ManeuverClass } from "../rules/helms.ts";
import type { WeaponProfile } from "../rules/weapons.ts";
import type { Crewman } from "./crew/crewman.ts";
import type { Options } from "./state/battle.ts";
import type { Ship } from "./state/ship.ts";
import type { Weapon } from "./state/weapon.ts";

/** A mounted weapon with its figures under the battle's ruleset, and those present to work it. */
export interface Gun {
  id: string;
  weapon: Weapon;
  profile: WeaponProfile;
  crew: Crewman[];
}

export interface Shot {
  gun: Gun;
  at: "hull" | "crew";
  /** Null for a preview with no target. */
  target: Ship | null;
  hexes: number;
}

export interface Aim {
  toHit: Modifier[];
  damage: Modifier[];
  /** The lowest natural roll that threatens, or null. */
  threat: number | null;
}

/** All that differs between rulesets. Shared code asks this, and never the ruleset's name. */
export interface Ruleset {
  hexFeet: number;
  turnSeconds: number;
  /** How far from every enemy a ship must be to leave. */
  leavingHexes: number;
  criticalTable: CriticalTable;
  defence(ship: Ship): number;
  shipSave(ship: Ship): Modifier;
  saveDC(peril: Peril): number;
  crashDC(maneuverClass: ManeuverClass): number;
  maximumRange(profile: WeaponProfile): number;
  rangePenalty(profile: WeaponProfile, hexes: number): Modifier;
  leader(gun: Gun): Crewman | undefined;
  aim(shot: Shot, options: Options): Aim;
  shearThreat(target: Ship): number | null;
  loadingTurns(gun: Gun): number;
  shotsPerTurn(gun: Gun): number;
}
