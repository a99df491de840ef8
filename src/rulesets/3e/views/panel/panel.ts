import { commandsVessel } from "../../../../engine/context.ts";
import { sum } from "../../../../engine/dice/d20.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { surrenderRefusal } from "../../../../engine/shared-commands.ts";
import { isUnderWay } from "../../../../engine/state/battle.ts";
import { serves } from "../../../../engine/viewer.ts";
import { autopilotOf } from "../../../../ui/autopilot.ts";
import { blockedBy, signed, sumText } from "../../../../ui/i18n.ts";
import type { Dial, PanelModel } from "../../../../ui/ruleset-views.ts";
import { prizeRefusal } from "../../boarding/prizes.ts";
import { dockRefusal } from "../../campaign/port.ts";
import { cutters } from "../../contact/grappling.ts";
import { isCommanded } from "../../crew/command.ts";
import { searchRefusal } from "../../crew/permissions.ts";
import { everyoneAboard, isShortHanded } from "../../crew/posts.ts";
import { ownSave } from "../../damage/blasts.ts";
import { isMendable, mender } from "../../damage/repairs.ts";
import { gunsThatBear } from "../../gunnery/fire.ts";
import { gunsOf } from "../../gunnery/guns.ts";
import { isInPursuit, maneuverClassOf, ratingOf } from "../../helm/handling.ts";
import { changeOfHelmRefusal, possibleHelmsmen } from "../../helm/relief.ts";
import { defencesOf, guardOf } from "../../rolls/attacks.ts";
import type { Ship } from "../../state/ship.ts";
import { deckView, type DeckView } from "../boarding/panel.ts";
import type { ConditionView } from "../common/conditions.ts";
import type { ShipViewContext } from "../common/context.ts";
import { type Summary, summaryOf } from "./summary.ts";
import { type ContactView, contactViews } from "./contact.ts";
import { crewActionsView, type CrewActionsView } from "./crew-actions.ts";
import { helmView, type HelmView } from "./helm.ts";
import { type ManualChoice, manualChoices } from "../common/manual-bearing.ts";
import { fireOptions, type ShipSelection } from "../common/selection.ts";
import { chosenTarget, otherShips, targetView, type TargetView } from "../common/targets.ts";
import { weaponView, type WeaponView } from "./weapons.ts";

function dialsOf(context: ShipViewContext, ship: Ship, speed: string): Dial[] {
  const { t, battle } = context;
  const maneuverClass = maneuverClassOf(battle, ship);
  const save = ownSave(context, ship);
  const dial = (key: string, value: Dial["value"], note = ""): Dial => ({ label: t(key), value, note });
  return [
    dial("Panel.speed", speed),
    dial("Panel.rating", ratingOf(battle, ship)),
    dial(
      "Panel.maneuverClass",
      maneuverClass,
      maneuverClass <= ship.maneuverClass ? "" : t("Panel.was", { value: ship.maneuverClass }),
    ),
    dial(`Guard.${guardOf(context, ship)}`, sum(defencesOf(context, ship))),
    dial(`Panel.save.${save?.test ?? "none"}`, save ? signed(save.bonus) : "–"),
    ...(ship.creature
      ? []
      : [
          dial(
            "Panel.crew",
            everyoneAboard(battle, ship).length,
            isShortHanded(battle, ship) ? t("Panel.shortHanded") : "",
          ),
        ]),
  ];
}

/** What the defence is made of, where that is more than the armour. */
function defenceSum(context: ShipViewContext, ship: Ship): string {
  const { t, rules } = context;
  return rules.defenceByFacing ? t("Panel.defenceSum", { parts: sumText(t, defencesOf(context, ship)) }) : "";
}

interface Remedy {
  order: "mend" | "cutLines";
  label: string;
  blocked: string;
}

/** What a ship can do this turn, for the sheets and the practice table alike. */
export interface Panel extends Summary, PanelModel {
  defenceSum: string;
  helm: HelmView;
  targets: TargetView[];
  atCrew: boolean;
  declarations: ManualChoice[];
  weapons: WeaponView[];
  /** The weapons that have no figures under this ruleset. */
  unfigured: { id: string; name: string }[];
  crewActions: CrewActionsView | null;
  deck: DeckView | null;
  /** Set while characters take their rounds, when they come before all else. */
  deckFirst: boolean;
  volley: { count: number; blocked: string } | null;
  /** Null unless the viewer commands a weapon with no named crew, at a range that the battle can measure. */
  fireAtWill: { on: boolean } | null;
  contact: ContactView[];
  conditions: (ConditionView & { remedy: Remedy | null })[];
  canHarm: boolean;
  canDock: boolean;
  /** Null unless the viewer owns the ship, and someone else aboard can take its helm. */
  helmChange: { blocked: string } | null;
  canRollEncounter: boolean;
  canReveal: boolean;
  canSearch: boolean;
  prize: { id: string; name: string; blocked: string } | null;
}

/**
 * Any ship that can be taken is offered, since the aim may have passed to an enemy that fights on. A target that has
 * surrendered is offered before it is alongside, so that the button can say what is missing.
 */
function prizeView(
  context: ShipViewContext,
  ship: Ship,
  target: Ship | null,
  others: Ship[],
): Panel["prize"] {
  const prize = [...(target ? [target] : []), ...others].find((one) => !prizeRefusal(context, ship, one));
  if (prize) return { id: prize.id, name: prize.name, blocked: "" };
  const refused = target && prizeRefusal(context, ship, target);
  return target && refused?.refused === "notAlongside"
    ? { id: target.id, name: target.name, blocked: blockedBy(context.t, refused) }
    : null;
}

function remedy(context: ShipViewContext, ship: Ship, { id, kind }: ConditionView): Remedy | null {
  const { t } = context;
  if (kind === "grappled")
    return { order: "cutLines", label: t("Remedy.grappled"), blocked: blockedBy(t, cutters(context, ship)) };
  if (!isMendable(kind)) return null;
  return { order: "mend", label: t(`Remedy.${kind}`), blocked: blockedBy(t, mender(context, ship, id)) };
}

export function panelOf(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null = null,
): Panel {
  const { t, battle, rules, viewer } = context;
  const summary = summaryOf(context, ship);
  const target = chosenTarget(context, ship, selection.target);
  const offered = otherShips(context, ship);
  const guns = gunsOf(context, ship);
  const bearing =
    target && guns.length > 0
      ? gunsThatBear(context, ship, target, fireOptions(context, ship, selection))
      : null;
  return {
    ...summary,
    gm: viewer.gm,
    dials: dialsOf(context, ship, summary.speed),
    defenceSum: defenceSum(context, ship),
    helm: helmView(context, ship),
    targets: (target && !offered.includes(target) ? [target, ...offered] : offered).map((other) =>
      targetView(context, ship, other, other === target),
    ),
    atCrew: selection.atCrew,
    declarations: manualChoices(context, ship, target, selection),
    unfigured: Object.entries(ship.weapons).flatMap(([id, weapon]) =>
      weapon.stowed || rules.profileOf(weapon) ? [] : { id, name: weapon.name },
    ),
    autopilot: autopilotOf(context, ship),
    crewActions: crewActionsView(context, ship, selection, personId),
    deck: deckView(context, ship, selection),
    deckFirst: battle.order.step !== null,
    weapons: guns.map((gun) => weaponView(context, ship, gun, target, selection)),
    volley: bearing && { count: isRefusal(bearing) ? 0 : bearing.length, blocked: blockedBy(t, bearing) },
    fireAtWill:
      ship.slot &&
      (ship.position || ship.slot.fireAtWill || isInPursuit(context, ship)) &&
      commandsVessel(context, ship) &&
      guns.some(({ id }) => isCommanded(battle, ship, id))
        ? { on: ship.slot.fireAtWill }
        : null,
    contact: target ? contactViews(context, ship, target, selection) : [],
    conditions: summary.conditions.map((condition) => ({
      ...condition,
      remedy: remedy(context, ship, condition),
    })),
    canHarm: serves(viewer, ship) && !ship.creature,
    canSurrender: !surrenderRefusal(context, ship),
    prize: prizeView(context, ship, target, offered),
    helmChange:
      context.viewer.owns(ship.id) && possibleHelmsmen(context, ship).length > 0
        ? { blocked: blockedBy(context.t, changeOfHelmRefusal(context, ship)) }
        : null,
    canDock: !dockRefusal(context, ship),
    canRollEncounter: viewer.gm && ship.slot !== null && !isUnderWay(battle),
    canSearch: !searchRefusal(context, ship),
    canReveal: viewer.gm && !!ship.slot?.unseenBy.length,
  };
}
