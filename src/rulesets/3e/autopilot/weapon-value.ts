// What a ship's own weapons are worth.
import { clamp } from "es-toolkit";
import { meanDamage } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { workingWeapons } from "../damage/conditions.ts";
import { backfires } from "../damage/phlogiston.ts";
import { markFor } from "../gunnery/aim.ts";
import { gunsOf, loadingOf, minimumRange, reachOf } from "../gunnery/guns.ts";
import { arcBits } from "../hexes/arcs.ts";
import type { Gun, ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { LIKELY_DEFENCE } from "./enemy-estimate.ts";

/** In hull points, for each hit point dealt to a crew. */
const WORTH_OF_WOUNDS = 0.04;

export interface ValuedWeapon {
  gun: Gun;
  loaded: boolean;
  harmsHulls: boolean;
  arcs: number;
  /** The hull points that a shot at this range can be expected to deal; 0 if it cannot be made. */
  worth(hexes: number): number;
}

export function likelyHit(bonus: number): number {
  return clamp(21 + bonus - LIKELY_DEFENCE, 1, 19) / 20;
}

type Mount = Pick<Gun, "weapon" | "profile">;

const penaltiesOf = new WeakMap<Mount["profile"], number[]>();

/** The penalty at each range that a weapon reaches. */
function penalties(rules: ShipRules, mount: Mount): number[] {
  const { profile } = mount;
  let table = penaltiesOf.get(profile);
  if (!table) {
    table = Array.from(
      { length: reachOf(rules, mount) + 1 },
      (_, hexes) => rules.rangePenalty(profile, hexes).value,
    );
    penaltiesOf.set(profile, table);
  }
  return table;
}

export function likelyWorth(
  rules: ShipRules,
  mount: Mount,
  bonus: number,
  damage: number,
): ValuedWeapon["worth"] {
  const [nearest, table] = [minimumRange(mount.weapon.family), penalties(rules, mount)];
  return (hexes) =>
    hexes < nearest || hexes >= table.length ? 0 : damage * likelyHit(bonus + (table[hexes] ?? 0));
}

/** The weapons that work, have a crew and are safe to fire. */
export function valuedWeapons(context: ShipContext, ship: Ship): ValuedWeapon[] {
  const { battle, rules } = context;
  const working = workingWeapons(ship);
  return gunsOf(context, ship)
    .filter(({ id, crew, weapon }) => crew.length > 0 && working.includes(id) && !backfires(battle, weapon))
    .map((gun) => {
      const { profile, weapon } = gun;
      const at = markFor(gun);
      const bonus = sum(rules.aim({ gun, at, target: null, hexes: 0 }, battle.options).toHit);
      const damage =
        at === "hull"
          ? meanDamage(profile.hull)
          : meanDamage(profile.personnel) * WORTH_OF_WOUNDS * (weapon.burst || 1);
      return {
        gun,
        loaded: loadingOf(ship, gun.id).loaded,
        harmsHulls: at === "hull",
        arcs: arcBits(weapon.arcs),
        worth: likelyWorth(rules, gun, bonus, damage),
      };
    });
}
