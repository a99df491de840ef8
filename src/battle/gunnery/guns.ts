import { presentAt } from "../crew/posts.ts";
import type { Gun } from "../ruleset.ts";
import type { Battle } from "../state/battle.ts";
import type { Loading, Ship } from "../state/ship.ts";

export function gunsOf(battle: Battle, ship: Ship): Gun[] {
  return Object.keys(ship.weapons).flatMap((id) => gunOf(battle, ship, id) ?? []);
}

export function gunOf(battle: Battle, ship: Ship, id: string): Gun | undefined {
  const weapon = Object.hasOwn(ship.weapons, id) ? ship.weapons[id] : undefined;
  return (
    weapon && { id, weapon, profile: weapon.profiles[battle.ruleset], crew: presentAt(battle, ship, id) }
  );
}

/** A weapon that has never fired has no loading stored. */
export function loadingOf(ship: Ship, weaponId: string): Loading {
  return ship.loading[weaponId] ?? { loaded: true, work: 0, shots: 0 };
}
