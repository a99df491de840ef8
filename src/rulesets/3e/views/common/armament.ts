// What a ship's mounted weapons come to, for the browser's list and for a stat block.
import { partition, sumBy } from "es-toolkit";
import { meanDamage } from "../../../../engine/dice/chances.ts";
import { type Arc, ARCS, type Weapon } from "../../../../engine/state/weapon.ts";
import type { Translate } from "../../../../ui/i18n.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";

/** The mean damage to a hull if every weapon hits once. A monster makes its full attack, or else one other attack. */
export function volleyOf(rules: ShipRules, { weapons, blows }: Ship): number {
  const [together, alone] = partition(Object.entries(weapons), ([id]) => blows[id]?.inFullAttack ?? true);
  const mean = ([, weapon]: [string, Weapon]): number => meanDamage(rules.profileOf(weapon)?.hull ?? "0");
  return Math.max(sumBy(together, mean), ...alone.map(mean));
}

export function longestRange(rules: ShipRules, { weapons }: Ship): number | null {
  const ranges = Object.values(weapons).flatMap((weapon) => rules.profileOf(weapon)?.range ?? []);
  return ranges.length > 0 ? Math.max(...ranges) : null;
}

/** The model of `panel/arcs.hbs`. */
export function arcsView(t: Translate, { arcs }: Weapon): { arcs: Record<Arc, boolean>; arcNames: string } {
  return {
    arcs: Object.fromEntries(ARCS.map((arc) => [arc, arcs.includes(arc)])) as Record<Arc, boolean>,
    arcNames: arcs.map((arc) => t(`Arc.${arc}`)).join(", "),
  };
}
