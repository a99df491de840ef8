import type { CommandOf } from "../../../engine/command.ts";
import { gmRefusal, overridable, record } from "../../../engine/context.ts";
import { distance, neighbour } from "../../../engine/hex.ts";
import { orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { isInBattle } from "../../../engine/state/vessel.ts";
import { postRefusal } from "../crew/permissions.ts";
import { gunsOf, reachOf } from "../gunnery/guns.ts";
import { presentSpeed, speedOf } from "../helm/handling.ts";
import { checkRubble } from "../helm/hazards.ts";
import { underPowerRefusal } from "../helm/steering.ts";
import { combatants, isOpenEnemy, isWrecked, type ShipInBattle, shipNamed } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween } from "../terrain/line-of-fire.ts";

const TURNS_TO_SLIP_AWAY = 3;

/** Within range, a stern chase is given up after this many turns, or sooner for a crew that has broken. */
const TURNS_TO_OUTRUN = { steady: 5, broken: 2 };

export function turnsToOutrun(broken: boolean): number {
  return TURNS_TO_OUTRUN[broken ? "broken" : "steady"];
}

function hexesTo({ position }: Ship, other: Ship): number {
  return position && other.position ? distance(position, other.position) : Infinity;
}

/** The hexes to the nearest enemy. A hidden one does not count, since a refusal to leave would reveal it. */
function nearestEnemy({ battle }: ShipContext, ship: Ship): number {
  let nearest = Infinity;
  for (const other of combatants(battle)) {
    const hexes = hexesTo(ship, other);
    if (hexes < nearest && isOpenEnemy(ship, other)) nearest = hexes;
  }
  return nearest;
}

export function noteGap(context: ShipContext, ship: ShipInBattle): void {
  const gap = ship.position
    ? nearestEnemy(context, ship)
    : (context.rules.pursuit?.lead(context.battle, ship) ?? Infinity);
  const { slot } = ship;
  slot.turnsClear =
    (ship.position || Number.isFinite(gap)) && slot.gap !== null && gap >= slot.gap ? slot.turnsClear + 1 : 0;
  slot.gap = Number.isFinite(gap) ? gap : null;
}

function hasSlippedAway(context: ShipContext, ship: Ship): boolean {
  const { battle, rules } = context;
  const { gap = null, turnsClear = 0 } = ship.slot ?? {};
  if (turnsClear < TURNS_TO_SLIP_AWAY || nearestEnemy(context, ship) < (gap ?? 0)) return false;
  const reaches = (enemy: Ship): boolean =>
    !lineBetween(battle, enemy, ship).blockedBy &&
    gunsOf(context, enemy).some((gun) => hexesTo(ship, enemy) <= reachOf(rules, gun));
  return !combatants(battle).some((other) => isOpenEnemy(ship, other) && reaches(other));
}

function hasOutrun(context: ShipContext, ship: Ship): boolean {
  const { battle } = context;
  const { slot, position } = ship;
  const speed = presentSpeed(battle, ship);
  if (!slot || !position || speed <= 0 || slot.turnsClear < turnsToOutrun(slot.broken)) return false;
  const ahead = neighbour(position, position.heading);
  const isAstern = (enemy: Ship): boolean =>
    !enemy.position || (hexesTo(ship, enemy) > 2 && distance(ahead, enemy.position) > hexesTo(ship, enemy));
  return combatants(battle).every(
    (other) => !isOpenEnemy(ship, other) || (isAstern(other) && speedOf(battle, other) <= speed),
  );
}

/** Why a ship cannot leave the battle. Off the map there is no gap to measure, so only the GM can let it. */
export function leavingRefusal(context: ShipContext, ship: Ship): Refusal | null {
  if (!isUnderWay(context.battle) || !ship.slot) return refusal("notInBattle", { ship: ship.name });
  const refused = postRefusal(context, ship, "helm") ?? underPowerRefusal(context, ship);
  if (refused || !ship.position) return refused ?? gmRefusal(context);
  const hexes = context.rules.leavingHexes;
  if (nearestEnemy(context, ship) >= hexes || hasSlippedAway(context, ship) || hasOutrun(context, ship))
    return null;
  return refusal("tooNearToLeave", {
    ship: ship.name,
    hexes,
    turns: TURNS_TO_SLIP_AWAY,
    chase: TURNS_TO_OUTRUN.steady,
  });
}

export function leave(context: ShipCommandContext, command: CommandOf<"leave">): void {
  const ship = shipNamed(context, command.ship);
  orRefuse(overridable(context, leavingRefusal(context, ship)));
  const wasAfloat = !isWrecked(ship);
  if (isInBattle(ship)) checkRubble(context, ship, 0);
  if (ship.slot) ship.slot.defeated = true;
  if (!wasAfloat || !isWrecked(ship)) record(context, "left", ship, {});
}
