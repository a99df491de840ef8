import { fieldOfFire } from "../battle/gunnery/bearing.ts";
import { gunOf } from "../battle/gunnery/guns.ts";
import { coursesOpen } from "../battle/helm/steering.ts";
import type { Situation } from "../battle/play.ts";
import type { Ship } from "../battle/state/ship.ts";
import { knowsFigures } from "../battle/viewer.ts";
import type { Hex } from "../rules/hex.ts";
import { signed } from "./words.ts";

/** A larger field of fire is labelled only along the six lines of hexes from the ship. */
const MOST_LABELS = 500;

export interface Shade extends Hex {
  kind: "reach" | "near" | "far";
  /** The points to get there, or the penalty to hit there. */
  label: string;
}

/** A weapon's arc and range bands if one is named; otherwise the hexes that the ship can reach. */
export function overlayFor(situation: Situation, ship: Ship, weaponId: string | null): Shade[] {
  if (!ship.position || !knowsFigures(situation.viewer, ship)) return [];
  const gun = weaponId === null ? undefined : gunOf(situation, ship, weaponId);
  if (gun) {
    const from = ship.position;
    const field = fieldOfFire(situation.rules, gun, from);
    const labelled = ({ q, r }: Hex): boolean =>
      field.length <= MOST_LABELS || q === from.q || r === from.r || q + r === from.q + from.r;
    return field.map(({ q, r, penalty }) =>
      penalty < 0
        ? { q, r, kind: "far", label: labelled({ q, r }) ? signed(penalty) : "" }
        : { q, r, kind: "near", label: "" },
    );
  }
  return coursesOpen(situation, ship).map(({ position: { q, r }, move }) => ({
    q,
    r,
    kind: "reach",
    label: String(move.spent),
  }));
}
