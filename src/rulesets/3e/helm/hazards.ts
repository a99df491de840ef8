// What terrain does to a ship that moves through it. All are house rules.
import { record } from "../../../engine/context.ts";
import { checkChance, d20Chance } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { distance, type Hex, neighbour } from "../../../engine/hex.ts";
import { refusal, type Refusal } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { helmsman } from "../crew/posts.ts";
import { damageHull } from "../damage/hull.ts";
import { rollDamage } from "../rolls/attacks.ts";
import { checkRoll, type CrewCheck, thoseWhoFail } from "../rolls/checks.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import type { ManeuverClass } from "../state/helms.ts";
import { isWrecked, type ShipInBattle } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { handlingOf, maneuverClassOf } from "./handling.ts";
import { afterStep, coastingSteps, type Handling, pointsOwed, type Step, type Underway } from "./movement.ts";

export const CRASH_DC: Record<ManeuverClass, number> = { A: 8, B: 10, C: 12, D: 14, E: 16, F: 18 };

export function impactDamage(tons: number, closing: number): number {
  return Math.ceil(tons / 10) * closing;
}

export const RUBBLE_DAMAGE = "1d4";

function rubbleDC(speed: number): number {
  return 10 + 2 * Math.abs(speed);
}

export function asteroidRefusal(battle: Battle, ship: Ship, hex: Hex): Refusal | null {
  const entered = ship.position !== null && distance(ship.position, hex) > 0;
  return entered && terrainOf(battle).has("asteroid", hex)
    ? refusal("asteroidAhead", { ship: ship.name })
    : null;
}

/** Counts a hex toward the turn's one check, which is made once the speed is known. */
export function noteRubble(battle: Battle, { slot }: Ship, hex: Hex, speed: number): void {
  if (slot && isUnderWay(battle) && terrainOf(battle).has("rubble", hex))
    slot.rubble = { hexes: (slot.rubble?.hexes ?? 0) + 1, speed };
}

/** Rolls the helmsman's check, and gives whether it failed. With nobody at the helm, it fails. */
export function helmsmanFails(context: ShipCommandContext, ship: Ship, trial: CrewCheck): boolean {
  const atHelm = helmsman(context.battle, ship);
  return !atHelm || thoseWhoFail(context, ship, [atHelm], trial).length > 0;
}

/** Makes the turn's one check for rubble. A ship that has since stopped is checked at the speed at which it entered. */
export function checkRubble(context: ShipCommandContext, ship: ShipInBattle, finalSpeed: number): void {
  const { rubble } = ship.slot;
  if (!rubble) return;
  const { hexes } = rubble;
  const speed = Math.max(rubble.speed, Math.abs(finalSpeed));
  ship.slot.rubble = null;
  if (isWrecked(ship)) return;
  record(context, "rubble", ship, { hexes, speed });
  if (!helmsmanFails(context, ship, { test: "pilot", reason: "rubble", dc: rubbleDC(speed) })) return;
  const points = rollDamage(context, ship, { unit: "hull", formula: RUBBLE_DAMAGE, times: hexes });
  damageHull(context, ship, { points, source: { name: "" } });
}

/** The ship stops short either way. On a failed save it has crashed, as into a ship of its own tonnage. */
export function meetAsteroid(context: ShipCommandContext, ship: Ship, speed: number): void {
  record(context, "asteroidAhead", ship, { speed });
  ship.speed = 0;
  const dc = CRASH_DC[maneuverClassOf(context.battle, ship)];
  if (!helmsmanFails(context, ship, { test: "reflex", reason: "asteroid", dc })) return;
  const total = impactDamage(ship.tons, speed);
  record(context, "impact", ship, { tons: ship.tons, closing: speed, share: "full", total });
  damageHull(context, ship, { points: total, source: { name: "" }, effects: ["shaken"] });
}

export interface Coast {
  steps: Step[];
  /** Whether an asteroid cuts it short. */
  blocked: boolean;
}

/** The steps that a ship is carried on by if its turn ends here. */
export function coastFrom(battle: Battle, handling: Handling, { position, move }: Underway): Coast {
  const owed = battle.options.movement === "off" ? [] : coastingSteps(handling, move);
  const map = terrainOf(battle);
  let hex: Hex = position;
  const clear = owed.findIndex((step) =>
    map.has("asteroid", (hex = neighbour(hex, position.heading + (step === "ahead" ? 0 : 3)))),
  );
  return clear < 0 ? { steps: owed, blocked: false } : { steps: owed.slice(0, clear), blocked: true };
}

/** The chances that the helmsman fails each of the two terrain checks. */
export function hazardChances(
  context: ShipContext,
  ship: Ship,
): { rubble(speed: number): number; crash: number } {
  const { battle } = context;
  const atHelm = helmsman(battle, ship);
  if (!atHelm) return { rubble: () => 1, crash: 1 };
  const bonus = (test: "pilot" | "reflex", reason: "rubble" | "asteroid"): number =>
    atHelm.bonuses[test] + sum(modifiersFor(context, ship, checkRoll({ test, reason })));
  const pilot = bonus("pilot", "rubble");
  return {
    rubble: (speed) => 1 - checkChance(pilot, rubbleDC(speed)),
    crash: 1 - d20Chance(bonus("reflex", "asteroid"), CRASH_DC[maneuverClassOf(battle, ship)]),
  };
}

/** The chances of damage from rubble and from a crash, if the turn ends here after `rubble` more hexes of it. */
export function risksAt(
  context: ShipContext,
  ship: Ship,
  end: Underway & { rubble?: number },
): { rubble: number; crash: number } {
  const { battle } = context;
  const map = terrainOf(battle);
  if (map.isEmpty) return { rubble: 0, crash: 0 };
  const handling = handlingOf(battle, ship);
  const { steps, blocked } = coastFrom(battle, handling, end);
  let coasted: Underway = end;
  const inRubble =
    !!ship.slot?.rubble ||
    !!end.rubble ||
    steps.some((step) => map.has("rubble", (coasted = afterStep(handling, coasted, step)).position));
  const chances = hazardChances(context, ship);
  return {
    rubble: inRubble ? chances.rubble(end.move.spent + pointsOwed(handling, end.move)) : 0,
    crash: blocked ? chances.crash : 0,
  };
}
