import { momentRefusal, outRefusal, postRefusal, targetRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { type Play, shipNamed, type Situation } from "../play.ts";
import { insist, isRefusal, type Refusal, refusal } from "../refusal.ts";
import type { Gun } from "../ruleset.ts";
import type { Ship } from "../state/ship.ts";
import { type FiringOrders, takeAim } from "./aim.ts";
import { bearingBetween } from "./bearing.ts";
import { gunNamed, gunsOf } from "./guns.ts";
import { shoot } from "./shots.ts";

/** The weapons that the viewer could fire at the target now, or why there are none. */
export function gunsThatBear(
  situation: Situation,
  ship: Ship,
  target: Ship,
  orders: FiringOrders,
): Gun[] | Refusal {
  const guns = gunsOf(situation, ship);
  const bearing = guns.filter((gun) => !isRefusal(takeAim(situation, ship, gun, target, orders)));
  if (bearing.length > 0) return bearing;
  const forbidden = guns.map((gun) => postRefusal(situation, ship, gun.id));
  return (
    (forbidden.includes(null) ? null : forbidden[0]) ??
    outRefusal(ship) ??
    momentRefusal(situation, ship) ??
    targetRefusal(ship, target) ??
    refusal(bearingBetween(ship, target, orders.declared) ? "nothingBears" : "noBearing", {
      ship: target.name,
    })
  );
}

export function fire(play: Play, command: CommandOf<"fire">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  const gun = gunNamed(play, ship, command.weapon);
  const orders = command.person === undefined ? command : { ...command, at: "crew" as const };
  shoot(play, ship, insist(takeAim(play, ship, gun, target, orders)), command.person);
}

/** Each weapon aims afresh, so none is wasted on a wreck or an emptied deck, and an accelerator fires twice. */
export function volley(play: Play, command: CommandOf<"volley">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  for (const gun of insist(gunsThatBear(play, ship, target, command))) {
    for (let shots = play.rules.shotsPerTurn(gun); shots > 0; shots--) {
      const shot = takeAim(play, ship, gun, target, command);
      if (!isRefusal(shot)) shoot(play, ship, shot);
    }
  }
}
