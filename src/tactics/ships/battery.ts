// What a ship's own weapons are worth.
import { workingWeapons } from "../../battle/damage/effects.ts";
import { markFor } from "../../battle/gunnery/aim.ts";
import { gunsOf, loadingOf } from "../../battle/gunnery/guns.ts";
import type { Situation } from "../../battle/play.ts";
import type { Gun, ShipRules } from "../../battle/ruleset.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { arcBits } from "../../rules/arcs.ts";
import { sum } from "../../rules/d20.ts";
import { minimumRange } from "../../rules/weapons.ts";
import { meanDamage } from "../chances.ts";
import { LIKELY_DEFENCE } from "./lookout.ts";

/** In hull points, for each hit point dealt to a crew. */
const WORTH_OF_WOUNDS = 0.04;

export interface Piece {
  gun: Gun;
  loaded: boolean;
  harmsHulls: boolean;
  arcs: number;
  /** The hull points that a shot at this range can be expected to deal; 0 if it cannot be made. */
  worth(hexes: number): number;
}

export function likelyHit(bonus: number): number {
  return Math.min(19, Math.max(1, 21 + bonus - LIKELY_DEFENCE)) / 20;
}

type Mount = Pick<Gun, "weapon" | "profile">;

const penaltiesOf = new WeakMap<Mount["profile"], number[]>();

/** The penalty at each range that a weapon reaches. */
function penalties(rules: ShipRules, { profile }: Mount): number[] {
  let table = penaltiesOf.get(profile);
  if (!table) {
    table = Array.from(
      { length: rules.maximumRange(profile) + 1 },
      (_, hexes) => rules.rangePenalty(profile, hexes).value,
    );
    penaltiesOf.set(profile, table);
  }
  return table;
}

export function likelyWorth(rules: ShipRules, mount: Mount, bonus: number, damage: number): Piece["worth"] {
  const [nearest, table] = [minimumRange(mount.weapon.family), penalties(rules, mount)];
  return (hexes) =>
    hexes < nearest || hexes >= table.length ? 0 : damage * likelyHit(bonus + (table[hexes] ?? 0));
}

/** The weapons that work and have a crew. */
export function batteryOf(situation: Situation, ship: Ship): Piece[] {
  const { battle, rules } = situation;
  const working = workingWeapons(ship);
  return gunsOf(situation, ship)
    .filter(({ id, crew }) => crew.length > 0 && working.includes(id))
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
