import type { CommandOf } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { freeCrew, hasTried, noteAttempt, spendActions } from "../crew/actions.ts";
import { thoseWhoFail } from "../crew/checks.ts";
import type { Crewman } from "../crew/crewman.ts";
import { creatureRefusal, shipNamed } from "../lookup.ts";
import { outRefusal, turnRefusal } from "../permissions.ts";
import type { ShipCommandContext, ShipContext } from "../ship-rules.ts";
import { type ConditionKind, DAMAGE_CONTROL_DC, DOCK_RATES } from "../state/constants.ts";
import type { Ship } from "../state/ship.ts";
import { conditionsOf, lift } from "./conditions.ts";

export const MENDABLE = ["fire", "weapon-damaged", "sheared"] as const;
const LEFT_FOR_THE_DOCK: ConditionKind[] = [...MENDABLE, "holed"];

export function isMendable(kind: ConditionKind | undefined): kind is (typeof MENDABLE)[number] {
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

export function mend(context: ShipCommandContext, command: CommandOf<"mend">): void {
  const ship = shipNamed(context, command.ship);
  const crew = [orRefuse(mender(context, ship, command.condition))];
  noteAttempt(context, ship, command.condition);
  spendActions(context, ship, crew);
  const failed = thoseWhoFail(context, ship, crew, { test: "repair", reason: "mend", dc: DAMAGE_CONTROL_DC });
  if (failed.length === 0) lift(context, ship, command.condition);
}

export function dockRefusal({ battle, viewer }: ShipContext, ship: Ship): Refusal | null {
  const values = { ship: ship.name };
  if (!viewer.owns(ship.id)) return refusal("notYourShip", values);
  if (ship.creature) return creatureRefusal(ship);
  if (isUnderWay(battle)) return refusal("dockInBattle", values);
  const whole = [ship.hull, ...Object.values(ship.parts).map((part) => part.hitPoints)].every(
    ({ value, max }) => value >= max,
  );
  const hale = Object.values(ship.posts).every(({ wounds }) => wounds.length === 0);
  return whole && hale && conditionsOf(ship, ...LEFT_FOR_THE_DOCK).length === 0
    ? refusal("nothingToRepair", values)
    : null;
}

/** The yard charges for hull points, and sees to holes, rigging, weapons, parts and hurt hands while it is at it. */
export function dock(context: ShipCommandContext, command: CommandOf<"dock">): void {
  const ship = shipNamed(context, command.ship);
  orRefuse(overridable(context, dockRefusal(context, ship)));
  const { value: before, max } = ship.hull;
  const missing = Math.max(0, max - before);
  const points = command.points ?? missing;
  if (points > missing) refuse("tooManyPoints", { ship: ship.name, missing });

  ship.hull.value += points;
  if (ship.slot && ship.hull.value > 0) ship.slot.defeated = false;
  record(context, "docked", ship, {
    gold: points * DOCK_RATES.goldPerPoint,
    days: points * DOCK_RATES.daysPerPoint,
  });
  record(context, "hull", ship, { cause: "dock", before, after: { ...ship.hull } });
  for (const [id] of conditionsOf(ship, ...LEFT_FOR_THE_DOCK)) lift(context, ship, id);
  for (const { hitPoints } of Object.values(ship.parts)) hitPoints.value = hitPoints.max;
  for (const post of Object.values(ship.posts)) post.wounds = [];
}
