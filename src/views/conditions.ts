import { daysLeft, subjectName } from "../battle/damage/conditions.ts";
import type { ConditionKind } from "../battle/state/kinds.ts";
import type { Condition, Ship } from "../battle/state/ship.ts";
import { knowsFigures } from "../battle/viewer.ts";
import { conditionIcon } from "./assets.ts";
import { counted, joined, type Look, type Say } from "./words.ts";

export interface ConditionView {
  id: string;
  kind: ConditionKind;
  name: string;
  img: string;
  /** Its cause and the time that it has left. */
  detail: string;
  /** The turns or days left, for a badge with no room for words. */
  badge: string;
}

export function conditionName(say: Say, kind: ConditionKind, subject: string | null): string {
  const name = say(`Condition.${kind}.name`);
  return subject === null ? name : say("Condition.about", { name, subject });
}

/** A Note is the GM's reminder, with nothing to see from outside, so it counts as one of the ship's figures. */
export function isPublicCondition(kind: ConditionKind): boolean {
  return kind !== "note";
}

function timeLeft(look: Look, condition: Condition): string {
  const days = daysLeft(look, condition);
  if (condition.turns !== null) return counted(look.say, "Count.turnsLeft", condition.turns);
  if (days !== null) return counted(look.say, "Count.daysLeft", days);
  return look.say(`Condition.${condition.kind}.until`, { lines: condition.lines });
}

/** Anyone can see that a ship burns or labours, but only its own know for how long. */
export function conditionViews(look: Look, ship: Ship): ConditionView[] {
  const { say, battle, viewer } = look;
  const known = knowsFigures(viewer, ship);
  const shown = Object.entries(ship.conditions).filter(([, { kind }]) => known || isPublicCondition(kind));
  return shown.map(([id, condition]) => ({
    id,
    kind: condition.kind,
    name: conditionName(say, condition.kind, subjectName(battle, ship, condition)),
    img: conditionIcon(condition.kind),
    detail: joined([condition.cause, known && timeLeft(look, condition)]),
    badge: known ? String(condition.turns ?? daysLeft(look, condition) ?? "") : "",
  }));
}
