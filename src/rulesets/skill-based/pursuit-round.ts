// One round of a pursuit: the pilots roll, and the quarry and its chasers move together.
import { record } from "../../engine/context.ts";
import { situational } from "../../engine/dice/d20.ts";
import { vesselRef } from "../../engine/events.ts";
import { distance, type Hex, neighbour, type Position, turned } from "../../engine/hex.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { bearingBetween } from "../3e/gunnery/bearing.ts";
import { adriftRefusal, handlingOf } from "../3e/helm/handling.ts";
import { checkRubble, noteRubble } from "../3e/helm/hazards.ts";
import { rollPiloting, type SkillRoll } from "../3e/rolls/checks.ts";
import { can, isWrecked, type ShipInBattle } from "../3e/state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../3e/state/ship-rules.ts";
import { losesHelmAt } from "../3e/terrain/dead-magic.ts";
import { type TerrainMap, terrainOf } from "../3e/terrain/terrain-map.ts";
import { pursuitBonus, pursuitStrain } from "./tables.ts";

/** The least turn first. */
const TURNS = [0, 1, -1, 2, -2, 3];

/** Where asteroids bar every hex that gains, it goes sideways. Gives each position in turn. */
function run(
  map: TerrainMap,
  start: Position,
  hexes: number,
  gain: (from: Hex, to: Hex) => number,
): Position[] {
  const course: Position[] = [];
  for (let from = start; course.length < hexes; course.push(from)) {
    const here = from;
    const open = TURNS.map((sides) => turned(here.heading, sides))
      .map((heading) => ({ ...neighbour(here, heading), heading }))
      .filter((to) => !map.has("asteroid", to));
    const next = open.find((to) => gain(here, to) > 0) ?? open.find((to) => gain(here, to) === 0);
    if (!next) break;
    from = next;
  }
  return course;
}

function fleeing(map: TerrainMap, start: Position, chaser: Hex, hexes: number): Position[] {
  return run(map, start, hexes, (from, to) => distance(to, chaser) - distance(from, chaser));
}

/** Stops on reaching the quarry's hex. */
function chasing(map: TerrainMap, start: Position, quarry: Hex, hexes: number): Position[] {
  return run(map, start, hexes, (from, to) => distance(from, quarry) - distance(to, quarry));
}

/** One hex ahead, or astern if an asteroid lies ahead. */
function drifting(map: TerrainMap, start: Position): Position[] {
  return [0, 3]
    .map((sides) => ({ ...neighbour(start, start.heading + sides), heading: start.heading }))
    .filter((to) => !map.has("asteroid", to))
    .slice(0, 1);
}

function gapBetween({ rules }: ShipContext, chaser: ShipInBattle, quarry: ShipInBattle): number {
  return bearingBetween(rules, chaser, quarry)?.hexes ?? 0;
}

export function endChase(chaser: ShipInBattle, quarry: ShipInBattle | undefined): void {
  chaser.slot.chase = null;
  if (!quarry) return;
  quarry.slot.pursuers = quarry.slot.pursuers.filter((id) => id !== chaser.id);
  if (quarry.slot.pursuers.length === 0) quarry.slot.desperation = 0;
}

function rollPilot(
  context: ShipCommandContext,
  ship: ShipInBattle,
  purpose: "check" | "opposed",
  modifier: number,
): SkillRoll {
  const { desperation } = ship.slot;
  ship.helm.strain += pursuitStrain(desperation > 0);
  return rollPiloting(
    context,
    ship,
    purpose,
    { label: "desperation", value: desperation },
    ...situational(modifier),
  );
}

/** In dead magic a ship has no helm to pursue or flee with. */
function isDrifting({ battle }: ShipCommandContext, ship: ShipInBattle): boolean {
  return losesHelmAt(battle, ship, ship.position) && !isWrecked(ship) && can(ship, "move");
}

/** Gives the hexes that the ship runs this round. */
function setPace(
  context: ShipCommandContext,
  ship: ShipInBattle,
  roll: SkillRoll | null,
  rival: SkillRoll | null,
): number {
  const bonus = roll && rival ? pursuitBonus(roll, rival) : 0;
  Object.assign(ship.slot, { ratingBonus: bonus, pursuedRound: context.battle.order.round });
  const rating = isDrifting(context, ship) ? 1 : handlingOf(context.battle, ship).rating;
  record(context, "paced", ship, { roll, bonus, rating });
  return Math.min(rating, BOUNDS.speed.max);
}

/** A ship that is drifting goes its one hex instead. */
function runCourse(context: ShipCommandContext, ship: ShipInBattle, wanted: readonly Position[]): void {
  const { battle } = context;
  const course =
    ship.position && isDrifting(context, ship) ? drifting(terrainOf(battle), ship.position) : wanted;
  for (const position of course) {
    noteRubble(battle, ship, position, course.length);
    ship.position = position;
  }
}

/** The quarry's one roll is set against each chaser's, and the nearest sets its SR. A ship adrift makes none. */
export function contest(
  context: ShipCommandContext,
  quarry: ShipInBattle,
  chasers: ShipInBattle[],
  modifiers: Record<string, number> = {},
): void {
  const pack = chasers
    .map((ship) => ({ ship, before: gapBetween(context, ship, quarry) }))
    .sort((a, b) => a.before - b.before);
  const [nearest] = pack;
  if (!nearest) return;
  record(context, "pursuit", nearest.ship, { target: vesselRef(quarry), gap: nearest.before });
  const able = (ship: ShipInBattle): boolean =>
    !adriftRefusal(context.battle, ship) && !isDrifting(context, ship);
  const rolls = pack.map(({ ship }) =>
    able(ship) && able(quarry) ? rollPilot(context, ship, "check", modifiers[ship.id] ?? 0) : null,
  );
  const rival = rolls.find(Boolean) ?? null;
  const flight = rival && rollPilot(context, quarry, "opposed", 0);

  const paces = pack.map(({ ship }, index) => setPace(context, ship, rolls[index] ?? null, flight));
  const map = terrainOf(context.battle);
  quarry.speed = setPace(context, quarry, flight, rival);
  if (quarry.position && nearest.ship.position)
    runCourse(context, quarry, fleeing(map, quarry.position, nearest.ship.position, quarry.speed));
  let nearestGap = Infinity;
  for (const [index, { ship, before }] of pack.entries()) {
    const behind =
      ship.position && quarry.position ? gapBetween(context, ship, quarry) : before + quarry.speed;
    ship.speed = Math.min(paces[index] ?? 0, behind);
    if (ship.position && quarry.position)
      runCourse(context, ship, chasing(map, ship.position, quarry.position, ship.speed));
    const after = ship.position && quarry.position ? gapBetween(context, ship, quarry) : behind - ship.speed;
    record(context, "gap", ship, { target: vesselRef(quarry), before, after });
    if (after === 0) endChase(ship, quarry);
    else if (ship.slot.chase) ship.slot.chase.gap = after;
    if (!ship.position) ship.slot.range = after;
    nearestGap = Math.min(nearestGap, after);
  }
  if (!quarry.position) quarry.slot.range = nearestGap;
  for (const ship of [quarry, ...chasers]) checkRubble(context, ship, 0);
}
