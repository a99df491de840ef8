// A ram and a coast are whole moves in one command, so they pause where an enemy would want to fire.
import { record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import type { Position } from "../../../engine/hex.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { noteAttempt } from "../crew/actions.ts";
import { hasSeen, isSurprised } from "../crew/permissions.ts";
import { workingWeapons } from "../damage/conditions.ts";
import { handlingOf } from "../helm/handling.ts";
import { coastFrom } from "../helm/hazards.ts";
import { afterStep, type Step } from "../helm/movement.ts";
import { followsWhole, ownMoveRefusal, underway } from "../helm/steering.ts";
import { combatants, isOpenEnemy } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineOfFire } from "../terrain/line-of-fire.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { bearingBetween, bearingRefusal } from "./bearing.ts";
import { gunsOf, loadingOf } from "./guns.ts";

const PAUSED = "reaction";

export function hasPaused({ slot }: Ship): boolean {
  return slot?.turn.tried.includes(PAUSED) ?? false;
}

/** Whether someone other than the mover's own commander is at the table to fire this enemy's weapons. */
function isWatching({ selfFlying }: Battle, ship: Ship, enemy: Ship): boolean {
  const apart = ship.played || enemy.played || selfFlying.includes(ship.id);
  return apart && !selfFlying.includes(enemy.id) && isOpenEnemy(ship, enemy);
}

function canFireOn(context: ShipContext, enemy: Ship, ship: Ship, position: Position): boolean {
  const bearing = enemy.position && bearingBetween(context.rules, enemy, { ...ship, position });
  if (
    !bearing ||
    lineOfFire(terrainOf(context.battle), enemy.position, position).blockedBy ||
    !hasSeen(enemy, ship) ||
    isSurprised(context.battle, enemy)
  )
    return false;
  return gunsOf(context, enemy).some(
    (gun) =>
      gun.crew.length > 0 &&
      loadingOf(enemy, gun.id).loaded &&
      workingWeapons(enemy).includes(gun.id) &&
      !bearingRefusal(context.rules, gun, bearing),
  );
}

/**
 * Follows the steps as far as the last hex in which an enemy could fire, if it could not where they end.
 * A ram leaves no later moment, so it pauses in any case. Gives whether it has paused, which it does once a turn.
 */
export function pausesUnderFire(
  context: ShipCommandContext,
  ship: Ship,
  steps: readonly Step[],
  ramming: boolean,
): boolean {
  const { battle } = context;
  if (steps.length === 0 || ship.hidden || !ship.slot || battle.order.active !== ship.id || hasPaused(ship))
    return false;
  const enemies = combatants(battle).filter((enemy) => isWatching(battle, ship, enemy));
  const start = underway(context, ship);
  if (enemies.length === 0 || isRefusal(start)) return false;
  const handling = handlingOf(battle, ship);
  let end = start;
  const places = steps.map((step) => {
    const { position } = end;
    end = afterStep(handling, end, step);
    return position;
  });
  const losing = enemies.filter((enemy) => ramming || !canFireOn(context, enemy, ship, end.position));
  const gunnerAt = (position: Position): Ship | undefined =>
    losing.find((enemy) => canFireOn(context, enemy, ship, position));
  // An enemy could fire at the starting hex before a coast, as soon as the ship had begun to move.
  const index = places.findLastIndex((position, taken) => (taken > 0 || ramming) && gunnerAt(position));
  const enemy = places[index] && gunnerAt(places[index]);
  if (!enemy) return false;
  const taken = steps.slice(0, index);
  if (!followsWhole(context, ship, taken)) return true;
  if (index > 0) record(context, "steered", ship, { steps: taken });
  ship.slot.turn.move.begun = true;
  noteAttempt(context, ship, PAUSED);
  record(context, "underFire", ship, { target: vesselRef(enemy), ramming });
  return true;
}

/** For the end of a ship's turn. */
export function coastsUnderFire(context: ShipCommandContext, ship: Ship): boolean {
  const { battle } = context;
  const now = underway(context, ship);
  if (isRefusal(now) || ownMoveRefusal(context, ship)) return false;
  return pausesUnderFire(context, ship, coastFrom(battle, handlingOf(battle, ship), now).steps, false);
}
