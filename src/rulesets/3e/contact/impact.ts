import { record } from "../../../engine/context.ts";
import type { EventDetails } from "../../../engine/events.ts";
import { publicName } from "../../../engine/viewer.ts";
import { damageMultiple } from "../damage/criticals.ts";
import { damageHull, rollCritical } from "../damage/hull.ts";
import { impactDamage } from "../helm/hazards.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { RammingRun } from "./approach.ts";
import { lashTogether } from "./grappling.ts";
import { linesToHold } from "./tables.ts";

type Share = EventDetails["impact"]["share"];

const DIVISORS: Record<Share, number> = { full: 1, half: 2, quarter: 4 };
/** The optional rule: these many more hull points in place of double and triple damage. */
const FLAT_CRITICAL_STEP = 5;

function impact(
  context: ShipCommandContext,
  struck: Ship,
  tons: number,
  closing: number,
  share: Share,
): number {
  const total = Math.floor(impactDamage(tons, closing) / DIVISORS[share]);
  record(context, "impact", struck, { tons, closing, share, total });
  return total;
}

/** A ram has no dice to roll again, so what a multiple adds is recorded as a modifier. */
function withCritical(context: ShipCommandContext, target: Ship, points: number, multiple: number): number {
  if (multiple === 1) return points;
  const value = (multiple - 1) * (context.battle.options.flatRamCriticals ? FLAT_CRITICAL_STEP : points);
  const modifiers = [{ label: "critical", value }];
  const rolls = [{ dice: [], flat: points, total: points }];
  record(context, "damage", target, { unit: "hull", rolls, modifiers, total: points + value });
  return points + value;
}

/** Half a ram's damage to the target, the target's whole weight to the crasher, and both shaken. */
export function crash(
  context: ShipCommandContext,
  ship: Ship,
  target: Ship,
  { tons, closing }: Pick<RammingRun, "tons" | "closing">,
): void {
  const dealt = impact(context, target, tons, closing, "half");
  damageHull(context, target, { points: dealt, source: { name: publicName(ship) }, effects: ["shaken"] });
  const taken = impact(context, ship, target.tons, closing, "full");
  damageHull(context, ship, { points: taken, source: { name: publicName(target) }, effects: ["shaken"] });
}

export function strikeWithRam(
  context: ShipCommandContext,
  ship: Ship,
  target: Ship,
  { tons, closing, approach }: RammingRun,
): void {
  if (ship.ram === "grappling")
    return lashTogether(context, ship, target, linesToHold(ship.tons, target.tons));
  const source = { name: publicName(ship) };
  const points = impact(context, target, tons, closing, "full");
  if (ship.ram === "piercing") {
    damageHull(context, target, { points, source, effects: ["holed", "shaken"] });
  } else {
    const effect = rollCritical(context, target, "ram", { multipliable: true });
    const total = withCritical(context, target, points, damageMultiple(effect));
    damageHull(context, target, { points: total, source, effects: ["shaken", effect] });
  }
  if (approach === "bow") {
    damageHull(context, ship, {
      points: impact(context, ship, tons, closing, "quarter"),
      source: { name: publicName(target) },
    });
  }
}
