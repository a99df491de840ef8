import { vesselsOf } from "../engine/context.ts";
import type { Odds } from "../engine/dice/chances.ts";
import { isUnderWay } from "../engine/state/battle.ts";
import { type InBattle, isInBattle, sideOf, type Vessel } from "../engine/state/vessel.ts";
import { isOutOfBattle } from "../engine/status.ts";
import { sees } from "../engine/viewer.ts";
import { joined, percent, type Translate, type ViewContext } from "./i18n.ts";
import type { SideView } from "./sides.ts";

export interface AutopilotView {
  selfFlying: boolean;
  stance: string;
}

/** A vessel's side and what it means to do, for its row in the order of battle. */
export interface StandingView {
  side: SideView | undefined;
  /** Blank for all but its owners. */
  stance: string;
  /** Whether it is lost, has fled or has surrendered. */
  out: boolean;
  tag: string;
  canOverrule: boolean;
}

function stanceText(context: ViewContext, { slot }: InBattle<Vessel>): string {
  const target = vesselsOf(context)[slot.stanceTarget ?? ""];
  const name = context.t(`Stance.${slot.stance}`);
  return target && sees(context.viewer, target)
    ? context.t("Stance.aimed", { stance: name, ship: target.name })
    : name;
}

export function standingOf(
  context: ViewContext,
  vessel: Vessel,
  sides: readonly SideView[],
): StandingView | null {
  const { t, rules, viewer } = context;
  if (!isInBattle(vessel)) return null;
  const { surrendered, broken } = vessel.slot;
  const out = isOutOfBattle(context, vessel);
  const left = surrendered ? "Deck.struck" : out && !rules.vessel.isLost(vessel) && "Ending.fate.fled";
  const tag = left || (broken && !out && "Morale.broken");
  return {
    side: sides.find(({ key }) => key === sideOf(vessel)),
    stance: viewer.owns(vessel.id) && !out ? stanceText(context, vessel) : "",
    out,
    tag: tag ? t(tag) : "",
    canOverrule: viewer.gm && (surrendered || (broken && !out)),
  };
}

/** Null unless the viewer owns a vessel that is in a battle under way. */
export function autopilotOf(context: ViewContext, vessel: Vessel): AutopilotView | null {
  const { battle, viewer } = context;
  if (!isInBattle(vessel) || !isUnderWay(battle) || !viewer.owns(vessel.id)) return null;
  return { selfFlying: battle.selfFlying.includes(vessel.id), stance: stanceText(context, vessel) };
}

export function hitText(t: Translate, { hit }: Odds): string {
  return t("Odds.hit", { chance: percent(t, hit) });
}

export function oddsText(t: Translate, odds: Odds): string {
  const { critical, damage } = odds;
  return joined([
    hitText(t, odds),
    critical > 0 && t("Odds.critical", { chance: percent(t, critical) }),
    damage > 0 && t("Odds.damage", { damage: damage.toFixed(1) }),
  ]);
}
