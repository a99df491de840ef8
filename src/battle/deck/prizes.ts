import { outRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { isBelow } from "../crew/posts.ts";
import { shipRef } from "../events.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal } from "../refusal.ts";
import { areEnemies, isUnderWay, isWrecked } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { fightersAboard } from "./fighters.ts";
import { closeFight, orderOfFight } from "./fights.ts";

function ownerRefusal({ viewer }: Situation, ship: Ship): Refusal | null {
  return viewer.owns(ship.id) ? null : refusal("notYourShip", { ship: ship.name });
}

export function surrenderRefusal(situation: Situation, ship: Ship): Refusal | null {
  if (!ship.slot || !isUnderWay(situation.battle)) return refusal("notInBattle", { ship: ship.name });
  return ownerRefusal(situation, ship) ?? outRefusal(ship);
}

/** The ship stops and is out of the battle, until someone takes it. */
export function surrender(play: Play, command: CommandOf<"surrender">): void {
  const ship = shipNamed(play, command.ship);
  insist(surrenderRefusal(play, ship));
  ship.speed = 0;
  if (ship.slot) Object.assign(ship.slot, { surrendered: true, defeated: true });
  record(play, "surrendered", ship, {});
}

/** A ship is taken by boarders whom nobody is left to oppose, or from alongside once it has surrendered. */
export function prizeRefusal(situation: Situation, ship: Ship, target: Ship): Refusal | null {
  const refused =
    ownerRefusal(situation, ship) ??
    (areEnemies(ship, target) ? null : refusal("sameSide", { ship: target.name }));
  if (refused) return refused;
  const aboard = fightersAboard(situation.battle, [target]).filter((one) => one.person || !isBelow(one.post));
  const boarded = aboard.some(({ home }) => home.id === ship.id);
  if (target.slot?.surrendered) return boarded ? null : alongsideRefusal(situation, ship, target);
  return boarded && !aboard.some(({ home }) => areEnemies(home, ship))
    ? null
    : refusal("stillDefended", { ship: target.name });
}

/** The prize joins its captor's side, and its own crew work it under guard. */
export function takePrize(play: Play, command: CommandOf<"takePrize">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  insist(byTheRules(play, prizeRefusal(play, ship, target)));
  ship.side ||= ship.name;
  target.side = ship.side;
  if (target.slot) Object.assign(target.slot, { surrendered: false, defeated: isWrecked(target) });
  record(play, "prize", ship, { target: shipRef(target) });
  if (target.slot?.host && !orderOfFight(play.battle, target).some(({ home }) => areEnemies(home, ship)))
    closeFight(play, target);
}
