import { record } from "../../../engine/context.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import type { EventDetails } from "../../../engine/events.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { type CriticalTable, rowsFrom } from "../../../engine/state/critical-table.ts";
import { can, isWrecked } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { canSuffer, type CriticalEffect, damageMultiple, extraHullLoss, suffer } from "./criticals.ts";
import type { DamageSource } from "./effects.ts";

/** A GM's table has been checked against the ruleset's effects. */
export function criticalTableOf({ battle, rules }: ShipContext): CriticalTable<CriticalEffect> {
  return (battle.criticalTable ?? rules.criticals.table) as CriticalTable<CriticalEffect>;
}

/** What a roll on the critical table comes to. A result that cannot apply moves up to the next row. On a creature it is always double damage. */
export function criticalResult(
  context: ShipContext,
  ship: Ship,
  total: number,
  multipliable: boolean,
): Pick<EventDetails["critical"], "effect" | "text" | "movedUp"> {
  if (!can(ship, "takeCriticals"))
    return { effect: multipliable ? "double" : null, text: "", movedUp: false };
  const rows = rowsFrom(criticalTableOf(context), total);
  const row = rows.find(({ effect }) =>
    damageMultiple(effect) > 1 ? multipliable : canSuffer(context.battle, ship, effect),
  );
  return { effect: row?.effect ?? null, text: row?.text ?? "", movedUp: row !== rows[0] };
}

export function rollCritical(
  context: ShipCommandContext,
  ship: Ship,
  cause: EventDetails["critical"]["cause"],
  { multipliable }: { multipliable: boolean },
): CriticalEffect | null {
  const roll = can(ship, "takeCriticals")
    ? rollFormula(criticalTableOf(context).formula, context.dice, "critical")
    : { dice: [], flat: 0, total: 0 };
  const result = criticalResult(context, ship, roll.total, multipliable);
  if (ship.slot?.demanded) ship.slot.demanded = false;
  record(context, "critical", ship, { cause, roll, ...result });
  return result.effect;
}

interface Hit {
  points: number;
  source: DamageSource;
  cause?: EventDetails["hull"]["cause"];
  /** What comes with the damage, before any roll for falling to half. */
  effects?: (CriticalEffect | null)[];
}

export function damageHull(
  context: ShipCommandContext,
  ship: Ship,
  { points, source, cause = "hit", effects = [] }: Hit,
): void {
  const { value: before, max } = ship.hull;
  const value = Math.max(0, before - points);
  ship.hull.value = value;
  record(context, "hull", ship, {
    cause,
    before,
    after: { value, max },
    ...(ship.creature && { creature: true }),
  });
  const hit = Object.assign({}, source, { hullDamage: points });
  for (const effect of effects) suffer(context, ship, effect, hit);

  if (isWrecked(ship)) {
    if (ship.slot) ship.slot.defeated = true;
    if (before > 0) record(context, ship.creature ? "slain" : "wrecked", ship, {});
  } else if (
    before > max / 2 &&
    value <= max / 2 &&
    !ship.slot?.halfHullRolled &&
    can(ship, "takeCriticals")
  ) {
    if (ship.slot && isUnderWay(context.battle)) ship.slot.halfHullRolled = true;
    sufferCritical(context, ship, "halfHull", hit);
  }
  const extra = Math.max(0, ...effects.map(extraHullLoss));
  if (extra > 0 && !isWrecked(ship)) damageHull(context, ship, { points: extra, source, cause: "critical" });
}

export function mendHull(context: ShipCommandContext, ship: Ship, points: number): void {
  const { value: before, max } = ship.hull;
  ship.hull.value = Math.max(before, Math.min(max, before + points));
  record(context, "hull", ship, { cause: "mended", before, after: { ...ship.hull } });
}

/** A roll on the table that comes with no damage of its own to multiply. */
export function sufferCritical(
  context: ShipCommandContext,
  ship: Ship,
  cause: "halfHull" | "threat",
  source: DamageSource,
): void {
  const effect = rollCritical(context, ship, cause, { multipliable: false });
  const points = extraHullLoss(effect);
  if (points > 0) damageHull(context, ship, { points, source, cause: "critical" });
  else suffer(context, ship, effect, source);
}
