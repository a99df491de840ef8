import * as v from "valibot";
import { modifier } from "../../../engine/command.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { Id, PersonId, VesselId } from "../../../engine/state/fields.ts";
import { momentRefusal, outRefusal, postRefusal, targetRefusal } from "../crew/permissions.ts";
import { backfires } from "../damage/phlogiston.ts";
import { shipNamed } from "../state/lookup.ts";
import { type Gun, shipCommand, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";
import { type FireOptions, takeAim } from "./aim.ts";
import { bearingBetween, ManualBearingSchema } from "./bearing.ts";
import { gunNamed, gunsOf } from "./guns.ts";
import { shoot } from "./shots.ts";

/** The weapons that the viewer could fire at the target now, or why there are none. One that would backfire is left out. */
export function gunsThatBear(
  context: ShipContext,
  ship: Ship,
  target: Ship,
  orders: FireOptions,
): Gun[] | Refusal {
  const guns = gunsOf(context, ship);
  const bearing = guns.filter(
    (gun) =>
      !backfires(context.battle, gun.weapon) && !isRefusal(takeAim(context, ship, gun, target, orders)),
  );
  // A monster's volley is its full attack, or else one other attack.
  const fullAttack = bearing.filter(({ blow }) => blow?.inFullAttack);
  if (fullAttack.length > 0) return fullAttack;
  if (bearing.length > 0) return bearing[0]?.blow ? bearing.slice(0, 1) : bearing;
  const forbidden = guns.map((gun) => postRefusal(context, ship, gun.id));
  return (
    (forbidden.includes(null) ? null : forbidden[0]) ??
    outRefusal(ship) ??
    momentRefusal(context, ship) ??
    targetRefusal(ship, target) ??
    lineRefusal(lineBetween(context.battle, ship, target), target) ??
    refusal(bearingBetween(context.rules, ship, target, orders.declared) ? "nothingBears" : "noBearing", {
      ship: target.name,
    })
  );
}

export const FIRING_FIELDS = {
  ship: VesselId,
  target: VesselId,
  at: v.optional(v.picklist(["hull", "crew"])),
  declared: v.optional(ManualBearingSchema),
  modifier,
};

export const fire = shipCommand(
  "fire",
  { ...FIRING_FIELDS, weapon: Id, person: v.optional(PersonId) },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    const gun = gunNamed(context, ship, command.weapon);
    const orders = command.person === undefined ? command : { ...command, at: "crew" as const };
    shoot(context, ship, orRefuse(takeAim(context, ship, gun, target, orders)), command.person);
  },
);

/** Each weapon aims afresh, so none is wasted on a wreck or an emptied deck, and an accelerator fires twice. */
export const volley = shipCommand("volley", FIRING_FIELDS, (context, command) => {
  const ship = shipNamed(context, command.ship);
  const target = shipNamed(context, command.target);
  for (const gun of orRefuse(gunsThatBear(context, ship, target, command))) {
    for (let shots = context.rules.shotsPerTurn(gun); shots > 0; shots--) {
      const shot = takeAim(context, ship, gun, target, command);
      if (!isRefusal(shot)) shoot(context, ship, shot);
    }
  }
});
