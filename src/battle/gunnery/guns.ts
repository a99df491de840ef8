import { presentAt } from "../crew/posts.ts";
import type { Situation } from "../play.ts";
import { refuse } from "../refusal.ts";
import type { Gun } from "../ruleset.ts";
import type { Loading, Ship } from "../state/ship.ts";

/** Leaves out the weapons that have no figures under this ruleset. */
export function gunsOf(situation: Situation, ship: Ship): Gun[] {
  return Object.keys(ship.weapons)
    .map((id) => gunOf(situation, ship, id))
    .filter((gun) => gun !== undefined);
}

export function gunOf({ battle, rules }: Situation, ship: Ship, id: string): Gun | undefined {
  const weapon = Object.hasOwn(ship.weapons, id) ? ship.weapons[id] : undefined;
  const profile = weapon && rules.profileOf(weapon);
  return profile ? { id, weapon, profile, crew: presentAt(battle, ship, id) } : undefined;
}

export function gunNamed(situation: Situation, ship: Ship, id: string): Gun {
  const weapon = Object.hasOwn(ship.weapons, id) ? ship.weapons[id] : undefined;
  if (!weapon) refuse("noSuchWeapon", { ship: ship.name });
  return gunOf(situation, ship, id) ?? refuse("noFigures", { weapon: weapon.name });
}

/** A weapon that has never fired has no loading stored. */
export function loadingOf(ship: Ship, weaponId: string): Loading {
  return ship.loading[weaponId] ?? { loaded: true, work: 0, shots: 0 };
}
