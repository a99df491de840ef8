// Which of a ship's weapons a design carries on, and the command that rebuilds the ship to it.
import type { CommandOf } from "../engine/command.ts";
import type { Weapon } from "../engine/state/weapon.ts";
import { constructionOf } from "../rulesets/3e/campaign/shipyard.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";

export interface WeaponChanges {
  /** For each weapon of the design in its order, the id of the ship's weapon that it carries on, if any. */
  mounted: { weapon: Weapon; keptId: string | undefined }[];
  goneIds: string[];
}

/** A name without the number that tells weapons of one kind apart. */
export function unnumbered(name: string): string {
  return name.replace(/ (?:\d+|\(\d+\))$/, "");
}

/** Its mounted weapons. One that is stowed is cargo, and no part of a design. */
export function armamentOf({ weapons }: Ship): [id: string, weapon: Weapon][] {
  return Object.entries(weapons).filter(([, { stowed }]) => !stowed);
}

/** Pairs weapons by name, in any case. Those left over pair without their numbers, since a second ballista renames the first. */
export function weaponChanges(ship: Ship, design: Ship): WeaponChanges {
  const free = new Map(armamentOf(ship));
  const mounted: WeaponChanges["mounted"] = armamentOf(design).map(([, weapon]) => ({
    weapon,
    keptId: undefined,
  }));
  for (const shorten of [(name: string): string => name, unnumbered]) {
    const keyOf = ({ name }: Weapon): string => shorten(name.trim().toLowerCase());
    for (const mount of mounted.filter(({ keptId }) => keptId === undefined)) {
      mount.keptId = [...free].find(([, weapon]) => keyOf(weapon) === keyOf(mount.weapon))?.[0];
      if (mount.keptId !== undefined) free.delete(mount.keptId);
    }
  }
  return { mounted, goneIds: [...free.keys()] };
}

/** A weapon that stays takes the design's figures, and keeps its picture, its description, any enchantment and its place. */
export function carriedOn(own: Weapon, { description, ...weapon }: Weapon): Weapon {
  return { ...weapon, img: own.img, bonus: weapon.bonus || own.bonus, stowed: own.stowed };
}

/** `add` mounts the design's weapons that the ship lacks, and `remove` takes off those that the design lacks. */
export function rebuilding(
  ship: Ship,
  design: Ship,
  { add = true, remove = true } = {},
): CommandOf<"rebuild"> {
  const { mounted, goneIds } = weaponChanges(ship, design);
  const kept = mounted.flatMap(({ weapon, keptId = "" }) => {
    const own = ship.weapons[keptId];
    return own ? [[keptId, carriedOn(own, weapon)] as const] : [];
  });
  return {
    type: "rebuild",
    ship: ship.id,
    construction: constructionOf(design),
    update: Object.fromEntries(kept),
    ...(add && { add: mounted.flatMap(({ weapon, keptId }) => (keptId === undefined ? weapon : [])) }),
    ...(remove && { remove: goneIds }),
  };
}
