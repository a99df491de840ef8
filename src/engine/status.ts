// How a battle stands, in the same terms for ships and galleons.
import { engaged } from "../rulesets/galleon/lookup.ts";
import { compartments, isDisabled } from "../rulesets/galleon/modules.ts";
import { type Battle, isOut, isWrecked, sideOf } from "./state/battle.ts";
import { combatants } from "./turn-order.ts";

export interface VesselStatus {
  name: string;
  side: string;
  sideName: string;
  out: boolean;
  /** Wrecked or disabled, as against fled. */
  lost: boolean;
  /** Hull points, or the hit points of all its modules. */
  strength: number;
  casualties: number;
}

function naming(vessel: {
  id: string;
  name: string;
  side: string;
}): Pick<VesselStatus, "name" | "side" | "sideName"> {
  return { name: vessel.name, side: sideOf(vessel), sideName: vessel.side || vessel.name };
}

export function statuses(battle: Battle): VesselStatus[] {
  const ships = combatants(battle).map((ship) => {
    const down = Object.values(ship.posts).flatMap(({ named }) =>
      named.filter((id) => (battle.people[id]?.hitPoints.value ?? 1) <= 0),
    );
    return {
      ...naming(ship),
      out: isOut(ship),
      lost: isWrecked(ship),
      strength: ship.hull.value,
      casualties: ship.crew.lost + down.length,
    };
  });
  const galleons = engaged(battle).map((ship) => {
    const lost = isDisabled(ship);
    const strength = compartments(ship).reduce((total, { value }) => total + value, 0);
    return { ...naming(ship), out: lost || ship.slot.defeated, lost, strength, casualties: 0 };
  });
  return [...ships, ...galleons];
}

/** The first two sides that are still in the battle, which is enough to tell whether it is decided. */
export function sidesLeft(battle: Battle): string[] {
  const sides: string[] = [];
  for (const ship of combatants(battle)) {
    if (!isOut(ship) && sides[0] !== sideOf(ship) && sides.push(sideOf(ship)) === 2) return sides;
  }
  for (const ship of engaged(battle)) {
    if (
      !ship.slot.defeated &&
      sides[0] !== sideOf(ship) &&
      !isDisabled(ship) &&
      sides.push(sideOf(ship)) === 2
    )
      break;
  }
  return sides;
}

/** Before a ship that flies itself takes its turn: long enough to see whose turn it is. */
export const AUTOPILOT_PAUSE_MS = 600;
