import { knowsFigures } from "../../../engine/viewer.ts";
import { signed } from "../../../ui/i18n.ts";
import { fieldOfFire } from "../gunnery/bearing.ts";
import { gunOf } from "../gunnery/guns.ts";
import { coursesOpen } from "../helm/steering.ts";
import type { Hex } from "../hexes/hex.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** A larger field of fire is labelled only along the six lines of hexes from the ship. */
const MOST_LABELS = 500;

export interface Shade extends Hex {
  kind: "reach" | "near" | "far";
  /** The points to get there, or the penalty to hit there. */
  label: string;
}

/** A weapon's arc and range bands if one is named; otherwise the hexes that the ship can reach. */
export function overlayFor(context: ShipContext, ship: Ship, weaponId: string | null): Shade[] {
  if (!ship.position || !knowsFigures(context.viewer, ship)) return [];
  const gun = weaponId === null ? undefined : gunOf(context, ship, weaponId);
  if (gun) {
    const from = ship.position;
    const field = fieldOfFire(context.rules, gun, from);
    const labelled = ({ q, r }: Hex): boolean =>
      field.length <= MOST_LABELS || q === from.q || r === from.r || q + r === from.q + from.r;
    return field.map(({ q, r, penalty }) =>
      penalty < 0
        ? { q, r, kind: "far", label: labelled({ q, r }) ? signed(penalty) : "" }
        : { q, r, kind: "near", label: "" },
    );
  }
  return coursesOpen(context, ship).map(({ position: { q, r }, move }) => ({
    q,
    r,
    kind: "reach",
    label: String(move.spent),
  }));
}
