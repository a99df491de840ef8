import { sumBy } from "es-toolkit";
import { ownEntry } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { Family, Weapon } from "../../../engine/state/weapon.ts";
import { presentAt } from "../crew/posts.ts";
import type { Cargo } from "../state/campaign.ts";
import type { Gun, ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Loading, Ship } from "../state/ship.ts";

/** Catapults cannot fire into their own hex. */
export function minimumRange(family: Family): number {
  return family === "catapult" ? 1 : 0;
}

/** Leaves out the weapons that have no figures under this ruleset. */
export function gunsOf(context: ShipContext, ship: Ship): Gun[] {
  return Object.keys(ship.weapons)
    .map((id) => gunOf(context, ship, id))
    .filter((gun) => gun !== undefined);
}

export function gunOf({ battle, rules }: ShipContext, ship: Ship, id: string): Gun | undefined {
  const weapon = ownEntry(ship.weapons, id);
  const profile = weapon && rules.profileOf(weapon);
  return profile
    ? { id, weapon, profile, crew: presentAt(battle, ship, id), blow: ship.blows[id] }
    : undefined;
}

export function gunNamed(context: ShipContext, ship: Ship, id: string): Gun {
  const weapon = ownEntry(ship.weapons, id);
  if (!weapon) refuse("noSuchWeapon", { ship: ship.name });
  return (
    gunOf(context, ship, id) ?? refuse(weapon.stowed ? "isStowed" : "noFigures", { weapon: weapon.name })
  );
}

/** A weapon that has never fired has no loading stored. */
export function loadingOf(ship: Ship, weaponId: string): Loading {
  return ship.loading[weaponId] ?? { loaded: true, work: 0, shots: 0 };
}

/** The most hexes at which a weapon can strike. A creature's own go no further than their listed range. */
export function reachOf(rules: ShipRules, { weapon, profile }: Pick<Gun, "weapon" | "profile">): number {
  return weapon.family === "natural" ? profile.range : rules.maximumRange(profile);
}

function lotsFor({ options }: Battle, { cargo }: Ship, { family }: Weapon): Cargo[] {
  return options.ammunition ? Object.values(cargo).filter(({ ammunition }) => ammunition === family) : [];
}

/** Null where they are not counted: the option is off, or the hold has no lot for such weapons. */
export function shotsLeft(battle: Battle, ship: Ship, weapon: Weapon): number | null {
  const lots = lotsFor(battle, ship, weapon);
  return lots.length > 0 ? sumBy(lots, ({ quantity }) => quantity) : null;
}

export function spendShot(battle: Battle, ship: Ship, weapon: Weapon): void {
  const lot = lotsFor(battle, ship, weapon).find(({ quantity }) => quantity > 0);
  if (lot) lot.quantity--;
}
