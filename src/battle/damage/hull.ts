import {
  type CriticalEffect,
  type CriticalTable,
  damageMultiple,
  extraHullLoss,
  rowsFrom,
} from "../../rules/criticals.ts";
import { rollFormula } from "../../rules/formula.ts";
import type { EventDetails } from "../events.ts";
import { type Play, record, type Situation } from "../play.ts";
import { isUnderWay, isWrecked } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { canSuffer, type Source, suffer } from "./effects.ts";

export function criticalTableOf({ battle, rules }: Situation): CriticalTable {
  return battle.criticalTable ?? rules.criticalTable;
}

/** What a roll on the critical table comes to. A result that cannot apply moves up to the next row. */
export function criticalResult(
  situation: Situation,
  ship: Ship,
  total: number,
  multipliable: boolean,
): Pick<EventDetails["critical"], "effect" | "text" | "movedUp"> {
  const rows = rowsFrom(criticalTableOf(situation), total);
  const row = rows.find(({ effect }) =>
    damageMultiple(effect) > 1 ? multipliable : canSuffer(situation.battle, ship, effect),
  );
  return { effect: row?.effect ?? null, text: row?.text ?? "", movedUp: row !== rows[0] };
}

export function rollCritical(
  play: Play,
  ship: Ship,
  cause: EventDetails["critical"]["cause"],
  { multipliable }: { multipliable: boolean },
): CriticalEffect | null {
  const roll = rollFormula(criticalTableOf(play).formula, play.dice, "critical");
  const result = criticalResult(play, ship, roll.total, multipliable);
  record(play, "critical", ship, { cause, roll, ...result });
  return result.effect;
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
  const hit = Object.assign({}, source, { hullDamage: points });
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
