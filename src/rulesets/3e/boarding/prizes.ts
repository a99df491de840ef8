import type { CommandOf } from "../../../engine/command.ts";
import { overridable, ownerRefusal, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { isBelow } from "../crew/posts.ts";
import { isWrecked, shipNamed } from "../lookup.ts";
import { outRefusal } from "../permissions.ts";
import type { ShipCommandContext, ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { fightersAboard } from "./fighters.ts";
import { closeFight, orderOfFight } from "./fights.ts";

export function surrenderRefusal(context: ShipContext, ship: Ship): Refusal | null {
  if (!ship.slot || !isUnderWay(context.battle)) return refusal("notInBattle", { ship: ship.name });
  return ownerRefusal(context, ship) ?? outRefusal(ship);
}

/** The ship stops and is out of the battle, until someone takes it. */
export function surrender(context: ShipCommandContext, command: CommandOf<"surrender">): void {
  const ship = shipNamed(context, command.ship);
  orRefuse(surrenderRefusal(context, ship));
  ship.speed = 0;
  if (ship.slot) Object.assign(ship.slot, { surrendered: true, defeated: true });
  record(context, "surrendered", ship, {});
}

/** A ship is taken by boarders whom nobody is left to oppose, or from alongside once it has surrendered. */
export function prizeRefusal(context: ShipContext, ship: Ship, target: Ship): Refusal | null {
  const refused =
    ownerRefusal(context, ship) ??
    (areEnemies(ship, target) ? null : refusal("sameSide", { ship: target.name }));
  if (refused) return refused;
  const aboard = fightersAboard(context.battle, [target]).filter((one) => one.person || !isBelow(one.post));
  const boarded = aboard.some(({ home }) => home.id === ship.id);
  if (target.slot?.surrendered) return boarded ? null : alongsideRefusal(context, ship, target);
  return boarded && !aboard.some(({ home }) => areEnemies(home, ship))
    ? null
    : refusal("stillDefended", { ship: target.name });
}

/** The prize joins its captor's side, and its own crew work it under guard. */
export function takePrize(context: ShipCommandContext, command: CommandOf<"takePrize">): void {
  const ship = shipNamed(context, command.ship);
  const target = shipNamed(context, command.target);
  orRefuse(overridable(context, prizeRefusal(context, ship, target)));
  ship.side ||= ship.name;
  target.side = ship.side;
  if (target.slot) Object.assign(target.slot, { surrendered: false, defeated: isWrecked(target) });
  record(context, "prize", ship, { target: vesselRef(target) });
  if (target.slot?.host && !orderOfFight(context.battle, target).some(({ home }) => areEnemies(home, ship)))
    closeFight(context, target);
}
