import type { Odds } from "../engine/dice/chances.ts";
import { isUnderWay } from "../engine/state/battle.ts";
import { joined, percent, type Translate, type ViewContext } from "./i18n.ts";

export interface AutopilotView {
  selfFlying: boolean;
}

/** Null unless the viewer owns a vessel that is in a battle under way. */
export function autopilotOf(
  { battle, viewer }: ViewContext,
  vessel: { id: string; slot: object | null },
): AutopilotView | null {
  const offered = vessel.slot && isUnderWay(battle) && viewer.owns(vessel.id);
  return offered ? { selfFlying: battle.selfFlying.includes(vessel.id) } : null;
}

export function oddsText(t: Translate, { hit, critical, damage }: Odds): string {
  return joined([
    t("Odds.hit", { chance: percent(t, hit) }),
    critical > 0 && t("Odds.critical", { chance: percent(t, critical) }),
    damage > 0 && t("Odds.damage", { damage: damage.toFixed(1) }),
  ]);
}
