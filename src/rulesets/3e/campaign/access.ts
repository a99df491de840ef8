import { overridable, ownerRefusal, requireGm } from "../../../engine/context.ts";
import { orRefuse, refusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { creatureRefusal, shipNamed } from "../lookup.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** Why the viewer can do no business with this ship between battles. */
export function businessRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const values = { ship: ship.name };
  const sold = ship.disposal === "sold" ? refusal("isSold", values) : null;
  const fighting = ship.slot && isUnderWay(context.battle) ? refusal("inBattle", values) : null;
  return ownerRefusal(context, ship) ?? creatureRefusal(ship) ?? overridable(context, sold ?? fighting);
}

export function shipForBusiness(context: ShipContext, id: string): Ship {
  const ship = shipNamed(context, id);
  orRefuse(businessRefusal(context, ship));
  return ship;
}

/** Two different ships, for a command that takes from one and gives to the other. */
export function pairForBusiness(
  context: ShipContext,
  ids: { ship: string; target: string },
): [ship: Ship, target: Ship] {
  if (ids.ship === ids.target) refuse("chooseOtherShip");
  return [shipForBusiness(context, ids.ship), shipForBusiness(context, ids.target)];
}

/** A price other than the listed one is the GM's to name. */
export function agreedPrice(context: ShipContext, listed: number, named = listed): number {
  if (named !== listed) requireGm(context);
  return named;
}
