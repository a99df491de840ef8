import { knowsFigures } from "../../../../engine/viewer.ts";
import { conditionIcon } from "../../../../ui/assets.ts";
import { counted, joined, type Translate } from "../../../../ui/i18n.ts";
import type { Badge } from "../../../../ui/ruleset-views.ts";
import { daysLeft, subjectName } from "../../damage/conditions.ts";
import { type ConditionKind, CONDITIONS } from "../../state/conditions.ts";
import type { Condition, Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "./context.ts";

export interface ConditionView extends Badge {
  id: string;
  kind: ConditionKind;
  img: string;
}

export function conditionName(t: Translate, kind: ConditionKind, subject: string | null): string {
  const name = t(`Condition.${kind}.name`);
  return subject === null ? name : t("Condition.about", { name, subject });
}

export function isPublicCondition(kind: ConditionKind): boolean {
  return !CONDITIONS[kind].secret;
}

export function iconOf(kind: ConditionKind): string {
  return CONDITIONS[kind].icon ?? kind;
}

function timeLeft(context: ShipViewContext, condition: Condition): string {
  const days = daysLeft(context, condition);
  if (condition.turns !== null) return counted(context.t, "Count.turnsLeft", condition.turns);
  if (days !== null) return counted(context.t, "Count.daysLeft", days);
  return context.t(`Condition.${condition.kind}.until`, { lines: condition.lines });
}

/** Anyone can see that a ship burns or labours, but only its own know for how long. */
export function conditionViews(context: ShipViewContext, ship: Ship): ConditionView[] {
  const { t, battle, viewer } = context;
  const known = knowsFigures(viewer, ship);
  const shown = Object.entries(ship.conditions).filter(([, { kind }]) => known || isPublicCondition(kind));
  return shown.map(([id, condition]) => ({
    id,
    kind: condition.kind,
    name: conditionName(t, condition.kind, subjectName(battle, ship, condition)),
    img: conditionIcon(iconOf(condition.kind)),
    detail: joined([condition.cause, known && timeLeft(context, condition)]),
    badge: known ? String(condition.turns ?? daysLeft(context, condition) ?? "") : "",
  }));
}
