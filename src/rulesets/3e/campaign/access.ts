// Who may do a ship's business, and when.
import { commanderRefusal, commandsVessel, overridable, requireGm } from "../../../engine/context.ts";
import { orRefuse, refusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import type { Cargo } from "../state/campaign.ts";
import { capabilityRefusal, combatants, shipNamed } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** The vessels of every battle that is under way. A command may name a ship that is fighting in another. */
function fighters(battle: Battle): readonly { id: string; name: string }[] {
  return [...(isUnderWay(battle) ? combatants(battle) : []), ...(battle.world?.fighting ?? [])];
}

/** Whether a ship is a prize, kept or not, of a side on which the viewer commands a ship. Players' own ships are never up for it. */
export function holdsPrize(context: ShipContext, prize: Ship): boolean {
  if (prize.prizeOf !== null && prize.played) return false;
  const side = prize.prizeOf ?? (prize.disposal === "kept" && prize.side);
  return (
    !!side &&
    Object.values(context.battle.ships).some((ship) => ship.side === side && commandsVessel(context, ship))
  );
}

/** Why the viewer can do no business with this ship between battles. */
export function businessRefusal(context: ShipContext, ship: Ship, inBattle = "inBattle"): Refusal | null {
  const values = { ship: ship.name };
  const stranger = commanderRefusal(context, ship);
  const sold = ship.disposal === "sold" ? refusal("isSold", values) : null;
  if (stranger && !holdsPrize(context, ship)) return sold ?? stranger;
  const fighting = fighters(context.battle).some(({ id }) => id === ship.id)
    ? refusal(inBattle, values)
    : null;
  return capabilityRefusal(ship, "trade") ?? overridable(context, sold ?? fighting);
}

export function shipForBusiness(context: ShipContext, id: string): Ship {
  const ship = shipNamed(context, id);
  orRefuse(businessRefusal(context, ship));
  return ship;
}

type Pair = [ship: Ship, target: Ship];

/** Two different ships, for a command that takes from one and gives to the other. */
export function pairForBusiness(context: ShipContext, ids: { ship: string; target: string }): Pair {
  if (ids.ship === ids.target) refuse("chooseOtherShip");
  return [shipForBusiness(context, ids.ship), shipForBusiness(context, ids.target)];
}

/** An owner may treat any ship of theirs as a prize. A captain cannot sell the ship that they only command. */
export function prizeRefusal(context: ShipContext, prize: Ship): Refusal | null {
  return context.viewer.owns(prize.id) || holdsPrize(context, prize)
    ? null
    : refusal("notYourPrize", { ship: prize.name });
}

export function captorAndPrize(context: ShipContext, ids: { ship: string; target: string }): Pair {
  const [ship, prize] = pairForBusiness(context, ids);
  orRefuse(prizeRefusal(context, prize));
  return [ship, prize];
}

/** The clock is the whole world's, so days must not pass in the middle of anyone's round. */
export function clockRefusal(context: ShipContext): Refusal | null {
  if (!context.viewer.gm) return refusal("clockIsGms");
  const [fighter] = fighters(context.battle);
  return overridable(context, fighter ? refusal("clockInBattle", { ship: fighter.name }) : null);
}

/** What is unidentified has no known price, so it is sold only for one that the GM names. */
export function requireKnownPrices(
  { viewer }: ShipContext,
  lots: readonly Cargo[],
  named: number | undefined,
): void {
  const unknown = lots.find(({ item }) => item?.unidentified);
  if (unknown && !(viewer.gm && named !== undefined)) refuse("Loot.unidentified", { name: unknown.name });
}

/** A price other than the listed one is the GM's to name. */
export function agreedPrice(context: ShipContext, listed: number, named = listed): number {
  if (named !== listed) requireGm(context);
  return named;
}
