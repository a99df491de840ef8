// What a ship's mounted weapons come to, for the browser's list and for a stat block.
import { sumBy } from "es-toolkit";
import { meanDamage } from "../../../../engine/dice/chances.ts";
import { type Arc, ARCS, type Weapon } from "../../../../engine/state/weapon.ts";
import type { Translate } from "../../../../ui/i18n.ts";
import type { ShipRules } from "../../state/ship-rules.ts";

/** The mean damage to a hull if every weapon hits once. */
export function volleyOf(rules: ShipRules, weapons: readonly Weapon[]): number {
  return sumBy(weapons, (weapon) => meanDamage(rules.profileOf(weapon)?.hull ?? "0"));
}

export function longestRange(rules: ShipRules, weapons: readonly Weapon[]): number | null {
  const ranges = weapons.flatMap((weapon) => rules.profileOf(weapon)?.range ?? []);
  return ranges.length > 0 ? Math.max(...ranges) : null;
}

/** The model of `panel/arcs.hbs`. */
export function arcsView(t: Translate, { arcs }: Weapon): { arcs: Record<Arc, boolean>; arcNames: string } {
  return {
    arcs: Object.fromEntries(ARCS.map((arc) => [arc, arcs.includes(arc)])) as Record<Arc, boolean>,
    arcNames: arcs.map((arc) => t(`Arc.${arc}`)).join(", "),
  };
}
