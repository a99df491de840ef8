import { compact } from "es-toolkit";
import { meanDamage } from "../../../engine/dice/chances.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { sees } from "../../../engine/viewer.ts";
import type { BarOffer } from "../../../ui/action-bar.ts";
import { blockedBy, counted } from "../../../ui/i18n.ts";
import type { RulesetViews } from "../../../ui/ruleset-views.ts";
import { answersFor } from "../../3e/crew/command.ts";
import { postRefusal } from "../../3e/crew/permissions.ts";
import { bearsByPiloting, readinessRefusal } from "../../3e/gunnery/aim.ts";
import { bearingBetween } from "../../3e/gunnery/bearing.ts";
import { gunsOf } from "../../3e/gunnery/guns.ts";
import { isOut } from "../../3e/state/lookup.ts";
import type { ShipRules } from "../../3e/state/ship-rules.ts";
import type { Ship } from "../../3e/state/ship.ts";
import type { ShipViewContext } from "../../3e/views/common/context.ts";
import { declaredRange, type ShipSelection } from "../../3e/views/common/selection.ts";
import { aimed, chosenTarget, type ShipClicks } from "../../3e/views/common/targets.ts";
import { shipViews } from "../../3e/views/index.ts";
import { shipPanel } from "../../3e/views/panel/index.ts";
import { bearOffer } from "../../3e/views/panel/offers.ts";
import { bringToBear, taskRefusal } from "../piloting.ts";
import { chasersOf, fleeRefusal, pursuitRefusal, quarryOf } from "../pursuit.ts";
import { SKILL_FORMATTERS } from "./cards.ts";
import { pilotingForm, pursuitForm } from "./forms.ts";

const SKILL_CLICKS: ShipClicks = {
  pursue: aimed(({ context, ship, selection, modified }, target) => {
    const hexes = declaredRange(context, ship, selection);
    const command = { type: "pursue", ship: ship.id, target: target.id, hexes } as const;
    return modified ? pursuitForm(context, command, target) : command;
  }),
  flee: ({ ship }) => ({ type: "flee", ship: ship.id }),
  breakOff: ({ ship }) => ({ type: "breakOff", ship: ship.id }),
  pilot: ({ context, ship, selection }) =>
    pilotingForm(context, ship, "dock", undefined, chosenTarget(context, ship, selection.target)),
  bear({ context, ship, selection, data: { weapon = "" }, modified }) {
    const target = chosenTarget(context, ship, selection.target);
    if (modified) return pilotingForm(context, ship, "bear-two", weapon, target);
    const others = gunsOf(context, ship)
      .filter((gun) => gun.id !== weapon && !readinessRefusal(context, ship, gun))
      .sort((a, b) => meanDamage(b.profile.hull) - meanDamage(a.profile.hull));
    return (
      bringToBear(context, ship, [weapon, ...others.map(({ id }) => id)], target) ?? {
        type: "pilot",
        ship: ship.id,
        task: "bear-one",
        weapons: [weapon],
      }
    );
  },
};

/** The helmsman's orders that go by skill rolls. */
interface PilotingView {
  pursue: { target: string; label: string; blocked: string } | null;
  chases: string[];
  canFlee: boolean;
  canBreakOff: boolean;
  task: { blocked: string };
  /** On the helmsman's sheet, the ready weapons of other posts, which a piloting roll can bring to bear. */
  toBear: { id: string; name: string; blocked: string }[];
}

function chaseLine({ t, rules, viewer }: ShipViewContext, chaser: Ship, quarry: Ship): string {
  if (!sees(viewer, quarry)) return t("Pursuit.chasing");
  const hexes = bearingBetween(rules, chaser, quarry)?.hexes ?? 0;
  return counted(t, "Pursuit.standing", hexes, { ship: chaser.name, target: quarry.name });
}

function weaponsToBear(
  context: ShipViewContext,
  ship: Ship,
  target: Ship | null,
  personId: string,
): PilotingView["toBear"] {
  const { t, battle } = context;
  if (!isUnderWay(battle) || !bearsByPiloting(context, ship, target)) return [];
  const blocked = blockedBy(t, taskRefusal(context, ship, "bear-one"));
  return gunsOf(context, ship)
    .filter((gun) => !readinessRefusal(context, ship, gun) && !answersFor(battle, ship, personId, gun.id))
    .map(({ id, weapon }) => ({ id, name: weapon.name, blocked }));
}

function pilotingView(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null,
): PilotingView | null {
  const { t, battle, viewer } = context;
  if (personId !== null && !answersFor(battle, ship, personId, "helm")) return null;
  const target = chosenTarget(context, ship, selection.target);
  const quarry = quarryOf(battle, ship);
  const chasers = chasersOf(battle, ship).filter((chaser) => sees(viewer, chaser));
  const chased = quarry ?? (chasers.length > 0 || !isUnderWay(battle) ? null : target);
  const chases = quarry
    ? [chaseLine(context, ship, quarry)]
    : chasers.map((chaser) => chaseLine(context, chaser, ship));
  return {
    pursue: chased && {
      target: chased.id,
      label: t(quarry ? "Pursuit.run" : "Pursuit.pursue"),
      blocked: blockedBy(t, pursuitRefusal(context, ship, chased)),
    },
    chases,
    toBear: personId === null ? [] : weaponsToBear(context, ship, target, personId),
    canFlee: !fleeRefusal(context, ship),
    canBreakOff: (chases.length > 0 || !!ship.slot?.fleeing) && !postRefusal(context, ship, "helm"),
    task: { blocked: blockedBy(t, taskRefusal(context, ship, "activate")) },
  };
}

/** Running a pursuit that has begun outranks all but a volley. Beginning one is seldom the best use of a turn. */
function pilotingOffers(
  { t }: ShipViewContext,
  { pursue, chases, toBear, canBreakOff }: PilotingView,
): BarOffer[] {
  const weapon = toBear.find(({ blocked }) => !blocked);
  return compact([
    weapon && bearOffer(t, weapon),
    pursue &&
      !pursue.blocked && {
        data: { order: "pursue", target: pursue.target },
        icon: "angles-right",
        label: pursue.label,
        detail: chases[0] ?? "",
        worth: chases.length > 0 ? 80 : 28,
      },
    canBreakOff && { data: { order: "breakOff" }, icon: "hand", label: t("Pursuit.breakOff"), worth: 12 },
  ]);
}

export const skillBasedPanel: typeof shipPanel = {
  ...shipPanel,
  view: (context, ship, selection, personId) => ({
    ...shipPanel.view(context, ship, selection, personId),
    piloting: pilotingView(context, ship, selection, personId),
  }),
  bar(context, ship, selection, personId) {
    const bar = shipPanel.bar(context, ship, selection, personId);
    const piloting = pilotingView(context, ship, selection, personId);
    const target = chosenTarget(context, ship, selection.target);
    return piloting && target && !isOut(target)
      ? { ...bar, offers: [...bar.offers, ...pilotingOffers(context, piloting)] }
      : bar;
  },
  click: (click) => SKILL_CLICKS[click.data.order ?? ""]?.(click) ?? shipPanel.click(click),
};

export const skillBasedViews: RulesetViews<ShipRules, Ship> = {
  ...shipViews,
  formatters: { ...shipViews.formatters, ...SKILL_FORMATTERS },
  panel: skillBasedPanel,
};
