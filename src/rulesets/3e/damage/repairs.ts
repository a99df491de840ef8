import { overridable, record } from "../../../engine/context.ts";
import { isRefusal, orRefuse, refusal, type Refusal } from "../../../engine/refusal.ts";
import { Id, VesselId } from "../../../engine/state/fields.ts";
import { freeCrew, hasTried, noteAttempt, spendActions } from "../crew/actions.ts";
import { outRefusal, turnRefusal } from "../crew/permissions.ts";
import { thoseWhoFail } from "../rolls/checks.ts";
import { type ConditionKind, CONDITIONS, type KindWith } from "../state/conditions.ts";
import { DAMAGE_CONTROL_DC } from "../state/constants.ts";
import { shipNamed } from "../state/lookup.ts";
import { type Crewman, shipCommand, type ShipContext } from "../state/ship-rules.ts";
import { CONDITION_KINDS, type Ship } from "../state/ship.ts";
import { lift, subjectName } from "./conditions.ts";

export const MENDABLE = CONDITION_KINDS.filter((kind) => CONDITIONS[kind].mendedBy === "crew");

export function isMendable(kind: ConditionKind | undefined): kind is KindWith<{ mendedBy: "crew" }> {
  return MENDABLE.some((mendable) => mendable === kind);
}

/** Who would try to mend a condition: the best of those who are free. */
export function mender(context: ShipContext, ship: Ship, conditionId: string): Crewman | Refusal {
  if (!isMendable(ship.conditions[conditionId]?.kind)) return refusal("noSuchCondition", { ship: ship.name });
  const tried = hasTried(context, ship, conditionId) ? refusal("triedAlready") : null;
  const crew =
    overridable(context, outRefusal(ship) ?? turnRefusal(context, ship) ?? tried) ?? freeCrew(context, ship);
  return isRefusal(crew)
    ? crew
    : crew.reduce((best, one) => (one.bonuses.repair > best.bonuses.repair ? one : best));
}

export const mend = shipCommand("mend", { ship: VesselId, condition: Id }, (context, command) => {
  const ship = shipNamed(context, command.ship);
  const crew = [orRefuse(mender(context, ship, command.condition))];
  const condition = ship.conditions[command.condition];
  if (condition && isMendable(condition.kind))
    record(context, "mending", ship, {
      kind: condition.kind,
      subject: subjectName(context.battle, ship, condition),
    });
  noteAttempt(context, ship, command.condition);
  spendActions(context, ship, crew);
  const failed = thoseWhoFail(context, ship, crew, { test: "repair", reason: "mend", dc: DAMAGE_CONTROL_DC });
  if (failed.length === 0) lift(context, ship, command.condition);
});
