import { type CriticalEffect, damageMultiple, extraHullLoss, rowsFrom } from "../../rules/criticals.ts";
import { rollFormula } from "../../rules/formula.ts";
import type { EventDetails } from "../events.ts";
import { type Play, record } from "../play.ts";
import { isUnderWay, isWrecked } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { canSuffer, type Source, suffer } from "./effects.ts";

/** Rolls on the critical table. A result that cannot apply moves up to the next row. */
export function rollCritical(
  play: Play,
  ship: Ship,
  cause: EventDetails["critical"]["cause"],
  { multipliable }: { multipliable: boolean },
): CriticalEffect | null {
  const table = play.battle.criticalTable ?? play.rules.criticalTable;
  const roll = rollFormula(table.formula, play.dice, "critical");
  const rows = rowsFrom(table, roll.total);
  const row = rows.find(({ effect }) =>
    damageMultiple(effect) > 1 ? multipliable : canSuffer(play.battle, ship, effect),
  );
  const { effect = null, text = "" } = row ?? {};
  record(play, "critical", ship, { cause, roll, effect, text, movedUp: row !== rows[0] });
  return effect;
}

interface Hit {
  points: number;
  source: Source;
  cause?: EventDetails["hull"]["cause"];
  /** What comes with the damage, before any roll for falling to half. */
  effects?: (CriticalEffect | null)[];
}

export function damageHull(
  play: Play,
  ship: Ship,
  { points, source, cause = "hit", effects = [] }: Hit,
): void {
  const { value: before, max } = ship.hull;
  const value = Math.max(0, before - points);
  ship.hull.value = value;
  record(play, "hull", ship, { cause, before, after: { value, max } });
  const hit = { ...source, hullDamage: points };
  for (const effect of effects) suffer(play, ship, effect, hit);

  if (isWrecked(ship)) {
    if (ship.slot) ship.slot.defeated = true;
    if (before > 0) record(play, "wrecked", ship, {});
  } else if (before > max / 2 && value <= max / 2 && !ship.slot?.halfHullRolled) {
    if (ship.slot && isUnderWay(play.battle)) ship.slot.halfHullRolled = true;
    sufferCritical(play, ship, "halfHull", hit);
  }
  const extra = Math.max(0, ...effects.map(extraHullLoss));
  if (extra > 0 && !isWrecked(ship)) damageHull(play, ship, { points: extra, source, cause: "critical" });
}

/** A roll on the table that comes with no damage of its own to multiply. */
export function sufferCritical(play: Play, ship: Ship, cause: "halfHull" | "threat", source: Source): void {
  const effect = rollCritical(play, ship, cause, { multipliable: false });
  const points = extraHullLoss(effect);
  if (points > 0) damageHull(play, ship, { points, source, cause: "critical" });
  else suffer(play, ship, effect, source);
}
