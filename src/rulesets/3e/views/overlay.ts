import { knowsFigures } from "../../../engine/viewer.ts";
import { joined, percent, signed } from "../../../ui/i18n.ts";
import { fieldOfFire } from "../gunnery/bearing.ts";
import { gunOf } from "../gunnery/guns.ts";
import { risksAt } from "../helm/hazards.ts";
import { coursesOpen } from "../helm/steering.ts";
import type { Hex, Position } from "../../../engine/hex.ts";
import type { Gun, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { losesHelmAt } from "../terrain/dead-magic.ts";
import type { ShipViewContext } from "./common/context.ts";

/** A larger field of fire is labelled only along the six lines of hexes from the ship. */
const MOST_LABELS = 500;

export interface Shade extends Hex {
  /** Where a ship can go, safely or at a `risk`; and where a weapon bears, with no penalty, with one, or in a `shadow`. */
  kind: "reach" | "risk" | "near" | "far" | "shadow";
  /** The points to get there and any chance of damage, or the penalty to hit there. */
  label: string;
}

function fireShades(context: ShipContext, gun: Gun, from: Position): Shade[] {
  const field = fieldOfFire(context, gun, from);
  const labelled = ({ q, r }: Hex): boolean =>
    field.length <= MOST_LABELS || q === from.q || r === from.r || q + r === from.q + from.r;
  return field.map(({ q, r, penalty, blocked }) => {
    if (blocked) return { q, r, kind: "shadow", label: "" };
    return penalty < 0
      ? { q, r, kind: "far", label: labelled({ q, r }) ? signed(penalty) : "" }
      : { q, r, kind: "near", label: "" };
  });
}

function reachShades(context: ShipViewContext, ship: Ship): Shade[] {
  const { t, battle } = context;
  return coursesOpen(context, ship).map((course) => {
    const { q, r } = course.position;
    const { rubble, crash } = risksAt(context, ship, course);
    const risk = 1 - (1 - rubble) * (1 - crash);
    const dead = losesHelmAt(battle, ship, course.position);
    return {
      q,
      r,
      kind: risk > 0 || dead ? "risk" : "reach",
      label: joined([String(course.move.spent), risk > 0 && percent(t, risk)]),
    };
  });
}

/** A weapon's arc and range bands if one is named; otherwise the hexes that the ship can reach. */
export function overlayFor(context: ShipViewContext, ship: Ship, weaponId: string | null): Shade[] {
  if (!ship.position || !knowsFigures(context.viewer, ship)) return [];
  const gun = weaponId === null ? undefined : gunOf(context, ship, weaponId);
  return gun ? fireShades(context, gun, ship.position) : reachShades(context, ship);
}
