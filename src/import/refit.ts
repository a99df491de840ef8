// What changes when a ship is rebuilt to a design, and what stays its own.
import type { Weapon } from "../engine/state/weapon.ts";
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

/** Pairs weapons by name, in any case. Those left over pair without their numbers, since a second ballista renames the first. */
export function weaponChanges(ship: Ship, design: Ship): WeaponChanges {
  const free = new Map(Object.entries(ship.weapons));
  const mounted: WeaponChanges["mounted"] = Object.values(design.weapons).map((weapon) => ({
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

/** As many hull points are missing as before, but a smaller hull does not wreck a ship that was afloat. */
function hullFor({ value, max }: Ship["hull"], newMax: number): Ship["hull"] {
  const missing = Math.max(0, max - value);
  return { value: Math.max(Math.min(value, 1), newMax - missing), max: newMax };
}

/** Gives a ship a design's construction figures. Where the design has null, the ship keeps its own. */
export function takeConstruction(ship: Ship, design: Ship): void {
  const { tons, armourRating, material, maneuverClass, keel, beam, ram, nonCombatant } = design;
  Object.assign(ship, { tons, armourRating, material, maneuverClass, keel, beam, ram, nonCombatant });
  for (const field of ["size", "baseArmourClass", "price", "hold", "airCapacity"] as const)
    ship[field] = design[field] ?? ship[field];
  ship.hull = hullFor(ship.hull, design.hull.max);
  ship.helm = { ...ship.helm, kind: design.helm.kind, rating: design.helm.rating };
  ship.crew = { ...ship.crew, min: design.crew.min, max: design.crew.max };
}
