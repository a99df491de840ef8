import { isUnderWay } from "../engine/state/battle.ts";
import type { Odds } from "../rulesets/3e/gunnery/odds.ts";
import { fireOptions } from "../rulesets/3e/views/panel/selection.ts";
import type { ClickActions, ClickResult } from "./clicks.ts";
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

export function toggleSelfFlying({
  context,
  ship: { id },
}: {
  context: ViewContext;
  ship: { id: string };
}): ClickResult {
  return { type: "delegate", ship: id, on: !context.battle.selfFlying.includes(id) };
}

export const AUTOPILOT_CLICKS: ClickActions = {
  autopilot: ({ context, ship, selection }) => ({
    type: "autopilot",
    ship: ship.id,
    ...(!ship.position && { declared: fireOptions(context, ship, selection).declared }),
  }),
  delegate: toggleSelfFlying,
};

export function oddsText(t: Translate, { hit, critical, damage }: Odds): string {
  return joined([
    t("Odds.hit", { chance: percent(t, hit) }),
    critical > 0 && t("Odds.critical", { chance: percent(t, critical) }),
    damage > 0 && t("Odds.damage", { damage: damage.toFixed(1) }),
  ]);
}
