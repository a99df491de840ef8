import { record } from "../../../engine/context.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import type { EventDetails } from "../../../engine/events.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { type CriticalTable, rowsFrom } from "../../../engine/state/critical-table.ts";
import { hurt } from "../../../engine/state/person.ts";
import type { TypedDamage } from "../crew/casualties.ts";
import { HIT_POINTS_PER_POINT } from "../state/constants.ts";
import { can, isWrecked } from "../state/lookup.ts";
import { bodyOf, type Monster } from "../state/monster.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { canSuffer, type CriticalEffect, damageMultiple, extraHullLoss, suffer } from "./criticals.ts";
import { byType, type DamageSource, damageTaken } from "./effects.ts";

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
  /** For a monster: the exact damage, and the share of it that a save has left. */
  exact?: { damage: readonly TypedDamage[]; share: number };
  source: DamageSource;
  cause?: EventDetails["hull"]["cause"];
  /** What comes with the damage, before any roll for falling to half. */
  effects?: (CriticalEffect | null)[];
}

/** Changes a monster's hit points, and its body with them. The event tells the hit points. */
function changeHitPoints(
  context: ShipCommandContext,
  ship: Ship,
  monster: Monster,
  details: Pick<EventDetails["hull"], "cause" | "resisted">,
  change: () => void,
): void {
  const before = Math.max(0, monster.hitPoints.value);
  change();
  ship.hull.value = bodyOf(monster).value;
  const after = { value: Math.max(0, monster.hitPoints.value), max: monster.hitPoints.max };
  record(context, "hull", ship, { ...details, before, after, creature: true, inHitPoints: true });
}

function loseHull(
  context: ShipCommandContext,
  ship: Ship,
  { points, exact, source, cause = "hit" }: Hit,
): void {
  const { monster, hull } = ship;
  if (monster) {
    const { damage, share } = exact ?? {
      damage: byType(points * HIT_POINTS_PER_POINT, source.damageType),
      share: 1,
    };
    const taken = damageTaken(damage, share, monster);
    const resisted = damageTaken(damage, share) - taken;
    const details = { cause, ...(resisted && { resisted }) };
    return changeHitPoints(context, ship, monster, details, () => hurt(monster, taken));
  }
  const before = hull.value;
  hull.value = Math.max(0, before - points);
  record(context, "hull", ship, {
    cause,
    before,
    after: { ...hull },
    ...(ship.creature && { creature: true }),
  });
}

export function damageHull(context: ShipCommandContext, ship: Ship, blow: Hit): void {
  const { points, source, effects = [] } = blow;
  const { value: before, max } = ship.hull;
  loseHull(context, ship, blow);
  const { value } = ship.hull;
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
  const { monster } = ship;
  if (monster)
    return changeHitPoints(context, ship, monster, { cause: "mended" }, () => {
      const { value, max } = monster.hitPoints;
      monster.hitPoints.value = Math.max(value, Math.min(max, value + points * HIT_POINTS_PER_POINT));
    });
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
