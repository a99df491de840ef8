import { record, worldTime } from "../../../engine/context.ts";
import type { Rolled } from "../../../engine/dice/formula.ts";
import { type Battle, daySeconds, isUnderWay } from "../../../engine/state/battle.ts";
import { standUp } from "../crew/casualties.ts";
import { helmsman, mountedWeapons, outOfAction, postOf } from "../crew/posts.ts";
import { type ConditionKind, type ConditionRule, CONDITIONS } from "../state/conditions.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Condition, Ship } from "../state/ship.ts";

export function conditionsOf(ship: Ship, kind: ConditionKind): [id: string, condition: Condition][] {
  return Object.entries(ship.conditions).filter(([, condition]) => condition.kind === kind);
}

export function hasCondition(ship: Ship, kind: ConditionKind): boolean {
  return conditionsOf(ship, kind).length > 0;
}

/** The ship's conditions whose entries in the table have this property. */
export function conditionsWith(
  ship: Ship,
  property: keyof ConditionRule,
): [id: string, condition: Condition][] {
  return Object.entries(ship.conditions).filter(([, { kind }]) => CONDITIONS[kind][property]);
}

/** The SR or the maneuver classes that all of a ship's conditions cost it. */
export function totalLost({ conditions }: Ship, figure: "ratingLost" | "classesLost"): number {
  let total = 0;
  for (const { kind } of Object.values(conditions)) total += CONDITIONS[kind][figure] ?? 0;
  return total;
}

export function workingWeapons(ship: Ship): string[] {
  const damaged = outOfAction(ship, "weapon");
  return mountedWeapons(ship).filter((id) => !damaged.includes(id));
}

/** The fields of a condition that lasts for this many turns or days from now. */
export function duration(
  context: ShipContext,
  turns?: number,
  days?: number,
): Pick<Condition, "turns" | "until"> {
  const until = days === undefined ? null : worldTime(context) + days * daySeconds(context.battle);
  return { turns: turns ?? null, until };
}

export function subjectName(battle: Battle, ship: Ship, { subject }: Condition): string | null {
  if (subject === null || battle.ships[subject]?.hidden) return null;
  return (ship.weapons[subject] ?? battle.people[subject] ?? battle.ships[subject])?.name ?? null;
}

export function daysLeft(context: ShipContext, { until }: Condition): number | null {
  return until === null
    ? null
    : Math.max(0, Math.ceil((until - worldTime(context)) / daySeconds(context.battle)));
}

/** A fire spares the whole round that it starts in. Anything else starts counting with the ship's next turn. */
function startsFresh(battle: Battle, ship: Ship, kind: ConditionKind): boolean {
  if (!isUnderWay(battle) || !ship.slot || ship.slot.endedRound >= battle.order.round) return false;
  return !!CONDITIONS[kind].burns || battle.order.active === ship.id;
}

/** Gives an id for a new condition. It skips those tried this turn, so a new fire is not mistaken for one already fought. */
function unusedId(ship: Ship): string {
  const taken = new Set([...Object.keys(ship.conditions), ...(ship.slot?.turn.tried ?? [])]);
  let number = 1;
  while (taken.has(`c${number}`)) number++;
  return `c${number}`;
}

export function inflict(
  context: ShipCommandContext,
  ship: Ship,
  given: Pick<Condition, "kind" | "cause"> & Partial<Condition>,
  roll: Rolled | null = null,
): void {
  const fresh = startsFresh(context.battle, ship, given.kind);
  const condition: Condition = { subject: null, turns: null, until: null, lines: 0, fresh, ...given };
  ship.conditions[unusedId(ship)] = condition;
  record(context, "conditionGained", ship, {
    kind: condition.kind,
    subject: subjectName(context.battle, ship, condition),
    turns: condition.turns,
    days: daysLeft(context, condition),
    roll,
  });
}

/** Ends a condition, and with it whatever it was holding: fallen crew, a stunned hand, another ship. */
export function lift(context: ShipCommandContext, ship: Ship, id: string): void {
  const condition = ship.conditions[id];
  if (!condition) return;
  const { kind, subject } = condition;
  record(context, "conditionEnded", ship, { kind, subject: subjectName(context.battle, ship, condition) });
  delete ship.conditions[id];

  const rule = CONDITIONS[kind];
  if (rule.knocksDown && conditionsWith(ship, "knocksDown").length === 0) standUp(context, ship);
  if (rule.subject === "helmsman" && subject === null)
    postOf(ship, helmsman(context.battle, ship) ? "relief" : "helm").hands++;
  const other = rule.subject === "ship" && subject !== null ? context.battle.ships[subject] : undefined;
  const mirror = other && grappleWith(other, ship);
  if (mirror) lift(context, other, mirror[0]);
}

export function grappleWith(ship: Ship, other: Ship): [id: string, condition: Condition] | undefined {
  return conditionsOf(ship, "grappled").find(([, { subject }]) => subject === other.id);
}

/** The ids of the ships that it is joined to by lines. */
export function grappledBy(ship: Ship): string[] {
  return conditionsOf(ship, "grappled").flatMap(([, { subject }]) => subject ?? []);
}

/** Ends the conditions whose time has run out on the world's clock. */
export function clearExpiredConditions(context: ShipCommandContext, ship: Ship): void {
  for (const id in ship.conditions) {
    const until = ship.conditions[id]?.until ?? null;
    if (until !== null && until <= worldTime(context)) lift(context, ship, id);
  }
}
