// How a battle stands, in the same terms for every kind of vessel.
import { vesselsOf } from "./context.ts";
import type { BattleContext, VesselStatus } from "./ruleset.ts";
import { inBattle, sideOf } from "./state/vessel.ts";

type Played = Pick<BattleContext, "battle" | "rules">;

export interface Standing extends VesselStatus {
  name: string;
  side: string;
  sideName: string;
  /** Lost, fled or surrendered. */
  out: boolean;
}

export function standings(context: Played): Standing[] {
  return inBattle(vesselsOf(context)).map((vessel) => {
    const status = context.rules.vessel.status(context.battle, vessel);
    const { name, side, slot } = vessel;
    return {
      ...status,
      name,
      side: sideOf(vessel),
      sideName: side || name,
      out: status.lost || slot.defeated,
    };
  });
}

/** The first two sides that are still in the battle, which is enough to tell whether it is decided. */
export function sidesLeft(context: Played): string[] {
  const sides: string[] = [];
  for (const vessel of inBattle(vesselsOf(context))) {
    const side = sideOf(vessel);
    if (vessel.slot.defeated || side === sides[0] || context.rules.vessel.isLost(vessel)) continue;
    if (sides.push(side) === 2) break;
  }
  return sides;
}
