// How a battle stands, in the same terms for every kind of vessel.
import { vesselsOf } from "./context.ts";
import type { BattleContext, VesselStatus } from "./ruleset.ts";
import { inBattle, sideOf, type Vessel } from "./state/vessel.ts";

type Played = Pick<BattleContext, "battle" | "rules">;

export interface Standing extends VesselStatus {
  id: string;
  name: string;
  side: string;
  sideName: string;
  /** Lost, fled or surrendered. */
  out: boolean;
  surrendered: boolean;
}

/** Lost, fled or surrendered. */
export function isOutOfBattle({ rules }: Played, vessel: Vessel): boolean {
  return vessel.slot?.defeated === true || rules.vessel.isLost(vessel);
}

export function standings(context: Played): Standing[] {
  return inBattle(vesselsOf(context)).map((vessel) => {
    const status = context.rules.vessel.status(context.battle, vessel);
    const { id, name, side, slot } = vessel;
    return {
      ...status,
      id,
      name,
      side: sideOf(vessel),
      sideName: side || name,
      out: status.lost || slot.defeated,
      surrendered: slot.surrendered,
    };
  });
}

/** The first two sides that are still in the battle, which is enough to tell whether it is decided. */
export function sidesLeft(context: Played): string[] {
  const sides: string[] = [];
  for (const vessel of inBattle(vesselsOf(context))) {
    const side = sideOf(vessel);
    if (side === sides[0] || isOutOfBattle(context, vessel)) continue;
    if (sides.push(side) === 2) break;
  }
  return sides;
}
