import { impactDamage, linesToHold } from "../../rules/contact.ts";
import { damageMultiple } from "../../rules/criticals.ts";
import { damageHull, rollCritical } from "../damage/hull.ts";
import type { EventDetails } from "../events.ts";
import { type Play, record } from "../play.ts";
import type { Ship } from "../state/ship.ts";
import { publicName } from "../viewer.ts";
import type { RammingRun } from "./approach.ts";
import { lashTogether } from "./grappling.ts";

type Share = EventDetails["impact"]["share"];

const DIVISORS: Record<Share, number> = { full: 1, half: 2, quarter: 4 };
/** The optional rule: these many more hull points in place of double and triple damage. */
const FLAT_CRITICAL_STEP = 5;

function impact(play: Play, struck: Ship, tons: number, closing: number, share: Share): number {
  const total = Math.floor(impactDamage(tons, closing) / DIVISORS[share]);
  record(play, "impact", struck, { tons, closing, share, total });
  return total;
}

/** A ram has no dice to roll again, so what a multiple adds is recorded as a modifier. */
function withCritical(play: Play, target: Ship, points: number, multiple: number): number {
  if (multiple === 1) return points;
  const value = (multiple - 1) * (play.battle.options.flatRamCriticals ? FLAT_CRITICAL_STEP : points);
  const modifiers = [{ label: "critical", value }];
  const rolls = [{ dice: [], flat: points, total: points }];
  record(play, "damage", target, { unit: "hull", rolls, modifiers, total: points + value });
  return points + value;
}

/** Half a ram's damage to the target, the target's whole weight to the crasher, and both shaken. */
export function crash(
  play: Play,
  ship: Ship,
  target: Ship,
  { tons, closing }: Pick<RammingRun, "tons" | "closing">,
): void {
  const dealt = impact(play, target, tons, closing, "half");
  damageHull(play, target, { points: dealt, source: { name: publicName(ship) }, effects: ["shaken"] });
  const taken = impact(play, ship, target.tons, closing, "full");
  damageHull(play, ship, { points: taken, source: { name: publicName(target) }, effects: ["shaken"] });
}

export function strikeWithRam(
  play: Play,
  ship: Ship,
  target: Ship,
  { tons, closing, approach }: RammingRun,
): void {
  if (ship.ram === "grappling") return lashTogether(play, ship, target, linesToHold(ship.tons, target.tons));
  const source = { name: publicName(ship) };
  const points = impact(play, target, tons, closing, "full");
  if (ship.ram === "piercing") {
    damageHull(play, target, { points, source, effects: ["holed", "shaken"] });
  } else {
    const effect = rollCritical(play, target, "ram", { multipliable: true });
    const total = withCritical(play, target, points, damageMultiple(effect));
    damageHull(play, target, { points: total, source, effects: ["shaken", effect] });
  }
  if (approach === "bow") {
    damageHull(play, ship, {
      points: impact(play, ship, tons, closing, "quarter"),
      source: { name: publicName(target) },
    });
  }
}
