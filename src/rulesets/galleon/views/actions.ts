// How an action reads, before it is declared and after.
import { type Modifier, sum } from "../../../engine/dice/d20.ts";
import { crewRef } from "../../../engine/events.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { sees } from "../../../engine/viewer.ts";
import { blockedBy, crewName, joined, signed, sumText, type ViewContext } from "../../../ui/i18n.ts";
import { actRefusal } from "../acting.ts";
import { actionRefusal } from "../action-refusals.ts";
import { chaseModifiers } from "../chase.ts";
import type { CrewAction, DeclaredAction } from "../combat-state.ts";
import { doerOf, postFor } from "../crew.ts";
import { withdrawalRefusal } from "../declaring.ts";
import { attackModifiers } from "../gunnery.ts";
import type { GalleonInBattle } from "../lookup.ts";
import { compartment } from "../modules.ts";
import { hasAdvantage, workModifiers } from "../repairs.ts";

const ICONS: Record<CrewAction["kind"], string> = {
  fire: "crosshairs",
  steer: "dharmachakra",
  repair: "wrench",
  douse: "fire-extinguisher",
  cut: "link-slash",
};

export interface ActionView {
  icon: string;
  title: string;
  who: string;
  /** Blank for what needs no roll. */
  bonus: string;
  detail: string;
}

export interface DeclaredView extends ActionView, Pick<DeclaredAction, "number" | "status"> {
  /** What stands in its way as things are. */
  warning: string;
  canWithdraw: boolean;
  trigger: { label: string; blocked: string } | null;
}

function modifiersOf({ battle }: ViewContext, ship: GalleonInBattle, action: CrewAction): Modifier[] {
  if (action.kind === "fire") return attackModifiers(battle, ship, action);
  if (action.kind === "steer") return chaseModifiers(ship, doerOf(battle, action));
  if (action.kind === "cut") return [];
  const part = compartment(ship, action.module);
  return isRefusal(part) ? [] : workModifiers(battle, ship, action, part);
}

function titleOf({ t, battle, viewer }: ViewContext, ship: GalleonInBattle, action: CrewAction): string {
  const gone = t("Galleon.gone");
  if (action.kind === "repair" || action.kind === "douse")
    return t(`Galleon.Action.${action.kind}`, { module: ship.modules[action.module]?.name ?? gone });
  const named = battle.galleons[action.target ?? ""];
  const target = named && sees(viewer, named) ? named : undefined;
  const values = { ship: target?.name ?? gone };
  if (action.kind === "cut") return t("Galleon.Action.cut", values);
  if (action.kind === "steer")
    return joined([t(`Galleon.Course.${action.course}.name`), action.target && values.ship]);
  return joined([
    t("Galleon.Action.fire", { ...values, weapon: ship.weapons[action.weapon]?.name ?? gone }),
    action.module && t("Galleon.called", { module: target?.modules[action.module]?.name ?? gone }),
  ]);
}

export function actionView(context: ViewContext, ship: GalleonInBattle, action: CrewAction): ActionView {
  const { t, battle } = context;
  const modifiers = modifiersOf(context, ship, action);
  const advantage = action.kind === "repair" && hasAdvantage(ship, action);
  return {
    icon: ICONS[action.kind],
    title: titleOf(context, ship, action),
    who: crewName(t, crewRef(ship, postFor(action), doerOf(battle, action))),
    bonus: modifiers.length > 0 ? signed(sum(modifiers)) : "",
    detail: joined([sumText(t, modifiers), advantage && t("Galleon.advantage")]),
  };
}

export function declaredView(
  context: ViewContext,
  ship: GalleonInBattle,
  declared: DeclaredAction,
): DeclaredView {
  const { t, battle } = context;
  const { number, status, action } = declared;
  const pending = status === "pending";
  const due = pending && battle.order.active === ship.id;
  return {
    ...actionView(context, ship, action),
    number,
    status,
    warning: pending ? blockedBy(t, actionRefusal(context, ship, action)) : "",
    canWithdraw: !withdrawalRefusal(context, ship, declared),
    trigger: due
      ? {
          label: t(`Galleon.Trigger.${action.kind}`),
          blocked: blockedBy(t, actRefusal(context, ship, declared)),
        }
      : null,
  };
}
