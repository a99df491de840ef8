// The action bar aboard a ship.
import { compact, maxBy, sumBy } from "es-toolkit";
import { isRefusal } from "../../../../engine/refusal.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { sees } from "../../../../engine/viewer.ts";
import { type BarButton, type BarField, type BarModel, waitingText } from "../../../../ui/action-bar.ts";
import { blockedBy, joined } from "../../../../ui/i18n.ts";
import { finishingRefusal, hasFinished, thoseFinished } from "../../crew-actions/finishing.ts";
import { answersFor, commandersOf } from "../../crew/command.ts";
import { fighterAt } from "../../crew/fighters.ts";
import { outRefusal } from "../../crew/permissions.ts";
import { takeAim } from "../../gunnery/aim.ts";
import { gunsOf } from "../../gunnery/guns.ts";
import { isMapStep } from "../../state/deck-map.ts";
import { isOut } from "../../state/lookup.ts";
import type { Ship } from "../../state/ship.ts";
import { fighterView } from "../boarding/fight.ts";
import type { ShipViewContext } from "../common/context.ts";
import { fireOptions, type ShipSelection } from "../common/selection.ts";
import { chosenTarget, likeliestTarget, otherShips } from "../common/targets.ts";
import { type Offering, offersOf } from "./offers.ts";
import { panelFor } from "./post.ts";
import { typicalDamage } from "./weapons.ts";

function isWorthTargeting(ship: Ship, other: Ship): boolean {
  return areEnemies(ship, other) && (!isOut(other) || !!other.slot?.surrendered);
}

/** The enemy that the user picked, or else the one that this person's ready weapons would harm most. */
export function barTarget(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null,
): string | null {
  const picked = chosenTarget(context, ship, selection.target);
  if (picked && isWorthTargeting(ship, picked)) return picked.id;
  const orders = fireOptions(context, ship, selection);
  const guns = gunsOf(context, ship).filter(
    ({ id }) => personId === null || answersFor(context.battle, ship, personId, id),
  );
  const enemies = otherShips(context, ship)
    .filter((other) => areEnemies(ship, other) && !isOut(other))
    .map((other) => {
      const shots = guns.map((gun) => takeAim(context, ship, gun, other, orders));
      return { id: other.id, harm: sumBy(shots, (shot) => (isRefusal(shot) ? 0 : typicalDamage(shot))) };
    });
  const best = maxBy(enemies, ({ harm }) => harm);
  return best?.harm ? best.id : likeliestTarget(context, ship, null);
}

function fieldsOf({ context: { t, battle }, ship, panel }: Offering): BarField[] {
  const { deck, targets, declarations } = panel;
  if (deck?.fighter.active && deck.marks.length > 0)
    return [{ name: "mark", label: t("Deck.mark"), choices: deck.marks }];
  const choices = targets
    .filter(({ id }) => battle.ships[id] && isWorthTargeting(ship, battle.ships[id]))
    .map(({ id, name, detail, state, chosen }) => ({
      value: id,
      label: joined([name, detail, state]),
      selected: chosen,
    }));
  const bearing = panel.weapons.length > 0 ? declarations.filter(({ name }) => name !== "approach") : [];
  return choices.length > 0 ? [{ name: "target", label: t("Panel.target"), choices }, ...bearing] : [];
}

function helmOf({ context: { t }, panel: { helm } }: Offering): BarModel["helm"] {
  if (!helm) return null;
  const buttons = [
    ...helm.steps.map(({ step, icon, label, blocked, free }) => ({
      data: { order: "steer", step },
      icon,
      label,
      hint: joined([label, free && t("Helm.free")]),
      blocked,
    })),
    ...helm.speeds.map((speed) => ({
      data: { order: "throttle", speed: String(speed) },
      label: t("Tracker.speed", { speed }),
    })),
  ];
  const status = helm.steps.length > 0 ? helm.status : "";
  return buttons.length > 0 ? { buttons, status } : null;
}

function endOf({ context, ship, personId, panel }: Offering): BarButton | null {
  const { t } = context;
  const endTurn = { icon: "forward-step", label: t("Helm.endTurn") };
  if (panel.deck?.endsRound) return { ...endTurn, data: { order: "endTurn", who: panel.deck.endsRound } };
  if (panel.helm?.canEndTurn || ("canEndTurn" in panel && panel.canEndTurn))
    return { ...endTurn, data: { order: "endTurn" }, hint: panel.unfired };
  if (personId === null || finishingRefusal(context, ship, personId)) return null;
  return {
    data: { order: "finishActing", who: personId },
    icon: "check",
    label: t("Bar.done"),
    hint: t("Bar.doneHint"),
    pressed: hasFinished(ship, personId),
  };
}

/** While characters take their rounds, says whose it is. */
function roundText(context: ShipViewContext): string {
  const { t, battle, viewer } = context;
  const { step } = battle.order;
  if (isMapStep(step)) return t("Refusal.deckHasMove");
  const fighter = step && fighterAt(battle, step);
  if (!fighter || !sees(viewer, fighter.aboard)) return t("Bar.waitingForGm");
  return t("Deck.step", { round: step.round, name: fighterView(context, fighter).name });
}

function ownTurnText({ context, ship, panel }: Offering, end: BarButton | null): string {
  const { t, battle } = context;
  const names = (ids: string[]): string => compact(ids.map((id) => battle.people[id]?.name)).join(", ");
  if (end?.data.order === "endTurn") {
    const done = names(thoseFinished(ship));
    return joined([t("Bar.yourTurn"), panel.waiting || (done && t("Bar.areDone", { names: done }))]);
  }
  if (end && !end.pressed) return t("Bar.yourTurn");
  return t("Bar.waitingForEnd", { name: names(commandersOf(battle, ship)) || ship.name });
}

export function shipBar(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null,
): BarModel {
  const { t, battle } = context;
  const { active, step } = battle.order;
  const panel = panelFor(context, ship, selection, personId);
  const offering = { context, ship, personId, panel, target: panel.targets.find(({ chosen }) => chosen) };
  const end = endOf(offering);
  const ownTurn = active === ship.id && !step;
  // While a map has the move, the bar shrinks to one line and leaves the map clear.
  const offers = isMapStep(step) ? [] : offersOf(offering);
  const mayFire = offers.some(({ data, blocked }) => data.order === "fire" && !blocked);
  const otherTurn =
    blockedBy(t, outRefusal(ship)) || (mayFire ? t("Bar.mayFire") : waitingText(context, ship));
  return {
    post: "post" in panel ? panel.post : "",
    due: !!end && !end.pressed,
    status: step ? roundText(context) : ownTurn ? ownTurnText(offering, end) : otherTurn,
    warning: (ownTurn && panel.helm?.warnings[0]) || "",
    fields: isMapStep(step) ? [] : fieldsOf(offering),
    offers,
    helm: ownTurn ? helmOf(offering) : null,
    end,
  };
}
