// Which ships share a deck fight, and on whose turn it is played.
import { record, requireGm, requireUnderWay } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { refuse } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { VesselId } from "../../../engine/state/fields.ts";
import { characterOf, type Fighter, fightersAboard, takesPart, update } from "../crew/fighters.ts";
import type { DeckMap } from "../state/deck-map.ts";
import { combatantNamed, combatants, orderOfBattle, type ShipInBattle } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** If the host has been deleted, each ship goes on with its own part of the fight. */
export function hostOf(battle: Battle, ship: Ship): ShipInBattle | null {
  if (!ship.slot?.host) return null;
  const host = battle.ships[ship.slot.host];
  return (host?.slot ? host : ship) as ShipInBattle;
}

export function hostsFight(battle: Battle, ship: Ship): boolean {
  return hostOf(battle, ship)?.id === ship.id;
}

export function shipsInFight(battle: Battle, ship: Ship): Ship[] {
  const host = hostOf(battle, ship);
  if (!host) return [ship];
  const { id } = host;
  return combatants(battle).filter((other) =>
    other === host ? hostsFight(battle, host) : other.slot.host === id,
  );
}

export function initiativeBonus({ person }: Fighter): number {
  return person?.initiative ?? 0;
}

/** Highest roll first, then the higher bonus. Those yet to roll come last. */
export function orderOfFight(battle: Battle, ship: Ship): Fighter[] {
  const rolled = (fighter: Fighter): number => characterOf(fighter).initiative ?? -Number.MAX_SAFE_INTEGER;
  return fightersAboard(battle, shipsInFight(battle, ship))
    .filter(takesPart)
    .sort(
      (a, b) =>
        rolled(b) - rolled(a) ||
        initiativeBonus(b) - initiativeBonus(a) ||
        Number(a.ship > b.ship) - Number(a.ship < b.ship),
    );
}

/** Makes one fight of these ships and any that they are already joined to, on the next of them to act. */
export function joinInFight(context: ShipCommandContext, ...ships: [Ship, ...Ship[]]): void {
  const { battle } = context;
  const ids = new Set(ships.flatMap((ship) => shipsInFight(battle, ship)).map(({ id }) => id));
  const order = orderOfBattle(battle);
  const now = order.findIndex(({ id }) => id === battle.order.active);
  const joined = [...order.slice(now + 1), ...order.slice(0, now + 1)].filter(({ id }) => ids.has(id));
  const [next] = joined;
  if (!next || !isUnderWay(battle) || joined.every(({ slot }) => slot.host && slot.host === next.slot.host))
    return;
  // A fight that is being played at this moment is not taken from its host.
  const host =
    joined.find(({ id, slot }) => id === battle.order.active && slot.foughtRound === battle.order.round) ??
    next;
  for (const { slot } of joined) slot.host = host.id;
  record(context, "fightBegan", ships[0], { target: vesselRef(host) });
}

export const beginFight = shipCommand("beginFight", { ship: VesselId }, (context, command) => {
  requireGm(context);
  const ship = combatantNamed(context, command.ship);
  requireUnderWay(context);
  if (ship.slot.host) refuse("alreadyFighting", { ship: ship.name });
  joinInFight(context, ship);
});

/** Forgets the initiative of everyone in a ship's fight, and all that lasts only for their rounds. */
export function forgetOrder(battle: Battle, ship: Ship): void {
  for (const fighter of orderOfFight(battle, ship))
    update(fighter, { initiative: null, ready: null, offPost: false, owesRound: false, moveOnly: false });
}

/** The map on which a ship's fight is played. A ship that has joined the fight late may not be drawn on it yet. */
export function mapOfFight(battle: Battle, ship: Ship): DeckMap | null {
  return shipsInFight(battle, ship).find(({ slot }) => slot?.deckMap)?.slot?.deckMap ?? null;
}

export function closeFight(context: ShipCommandContext, ship: Ship): void {
  const { battle } = context;
  const ships = shipsInFight(battle, ship);
  forgetOrder(battle, ship);
  if (ships.some(({ id }) => id === battle.order.active)) battle.order.step = null;
  for (const { slot } of ships) if (slot) slot.host = null;
  record(context, "fightEnded", ship, {});
}

export const endFight = shipCommand("endFight", { ship: VesselId }, (context, command) => {
  requireGm(context);
  const ship = combatantNamed(context, command.ship);
  if (!ship.slot.host) refuse("noFight", { ship: ship.name });
  if (mapOfFight(context.battle, ship)) refuse("endOnMap");
  closeFight(context, ship);
});
