// What the stock hulls lend to an imported ship: a converted namesake's handling and mounts.
import { type Arc, ARCS, type Weapon } from "../engine/state/weapon.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";

export type Hull = Pick<Ship, "name" | "img" | "tons" | "keel" | "beam" | "maneuverClass" | "weapons">;

/** `Squid Ship` is the Squidship, and `Wasp Ship` the Wasp. */
export function namesakeOf(hulls: readonly Hull[], name: string | null): Hull | undefined {
  const keyOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]|ship$/gu, "");
  return hulls.find((hull) => keyOf(hull.name) === keyOf(name ?? ""));
}

/**
 * Gives arcs to the weapons that the text does not place. Each is a turret, but on a converted ship they take
 * its namesake's mounts, and several of a kind are shared between the bow and the sides.
 */
export function mounted(
  weapons: readonly Weapon[],
  isConverted: boolean,
  namesake: Hull | undefined,
): Weapon[] {
  const unplaced = weapons.filter(({ arcs }) => arcs.length === 0);
  const mounts = Object.values(namesake?.weapons ?? {});
  const lent = new Map<Weapon, Arc[]>();
  for (const sameFamily of [true, false]) {
    for (const weapon of unplaced.filter((one) => !lent.has(one))) {
      const at = mounts.findIndex(({ family }) => !sameFamily || family === weapon.family);
      if (at >= 0) lent.set(weapon, mounts.splice(at, 1)[0]?.arcs ?? []);
    }
  }
  const shared = (weapon: Weapon): Arc[] => {
    const alike = unplaced.filter((one) => one.name === weapon.name && !lent.has(one));
    if (!isConverted || alike.length === 1) return [...ARCS];
    const at = alike.indexOf(weapon);
    if (at % 2 === 1) return ["fore", "starboard"];
    return at === alike.length - 1 ? ["fore"] : ["fore", "port"];
  };
  return weapons.map((one) => (one.arcs.length > 0 ? one : { ...one, arcs: lent.get(one) ?? shared(one) }));
}
