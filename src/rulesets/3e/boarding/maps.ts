// Which deck fights are played on a map, and whether the deck or the ships have the move.
import { type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { type DeckMap, isMapStep, standInsOf, WHOLE_DECK } from "../state/deck-map.ts";
import { combatants, combatantNamed, type ShipInBattle } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hostOf, mapOfFight, shipsInFight } from "./fights.ts";

export type ShipOnMap = ShipInBattle & { slot: { deckMap: DeckMap } };

/** The ships on one map, or with no id on any. */
export function shipsOnMap(battle: Battle, id?: string): ShipOnMap[] {
  return combatants(battle).filter(
    (ship): ship is ShipOnMap => !!ship.slot.deckMap && (id === undefined || ship.slot.deckMap.id === id),
  );
}

/** The ids of a ship's named crew, and of the tokens that stand in for its people. */
export function peopleOnMap(ship: ShipOnMap): string[] {
  return [...namedCrewOf(ship), ...standInsOf(ship.slot.deckMap)];
}

/** A named boarder whose own ship is not on the map, such as one who came by teleport. */
export interface Visitor {
  home: Ship;
  who: string;
  deck: string;
}

export function visitorsOf(battle: Battle, decks: readonly Ship[]): Visitor[] {
  const ids = decks.map(({ id }) => id);
  return combatants(battle)
    .filter(({ id, slot }) => !ids.includes(id) && !slot.deckMap)
    .flatMap((home) =>
      Object.values(home.posts).flatMap(({ aboard, named }) =>
        aboard && ids.includes(aboard) ? named.map((who) => ({ home, who, deck: aboard })) : [],
      ),
    );
}

export function shipOnMapNamed(context: ShipContext, id: string): ShipOnMap {
  const ship = combatantNamed(context, id);
  return ship.slot.deckMap ? (ship as ShipOnMap) : refuse("notOnMap", { ship: ship.name });
}

/**
 * Whether a ship's fight is played on a map, or is waiting for one. It does not wait if its own rounds have begun,
 * or if the autopilot has every ship in it.
 */
export function isForMap(battle: Battle, ship: Ship): boolean {
  if (mapOfFight(battle, ship)) return true;
  if (!battle.world?.deckMaps || !ship.slot?.host) return false;
  const ships = shipsInFight(battle, ship);
  return (
    ships.some(({ id }) => !battle.selfFlying.includes(id)) &&
    ships.every(({ slot }) => slot?.characters.every(({ initiative }) => initiative === null))
  );
}

export function isHeldStill(battle: Battle): boolean {
  return shipsOnMap(battle).some(({ slot }) => slot.deckMap.still);
}

export function deckHasMove(battle: Battle, id: string): boolean {
  const { step } = battle.order;
  const host = battle.ships[step?.ship ?? ""];
  return isMapStep(step) && (isHeldStill(battle) || (!!host && mapOfFight(battle, host)?.id === id));
}

/** Refuses to cross or to come to blows by command where tokens do that, and to join one map to another. */
export function mapRefusal(battle: Battle, ship: Ship, other: Ship): Refusal | null {
  if (!ship.slot?.host || !other.slot?.host) return null;
  const [own, others] = [mapOfFight(battle, ship), mapOfFight(battle, other)];
  if (own && others && own.id !== others.id) return refusal("otherMap", { ship: other.name });
  return ship.slot.deckMap && other.slot.deckMap ? refusal("onMap") : null;
}

/** Lets ships that are held still go on. True if holding them was all that the present step did. */
export function releaseShips(battle: Battle): boolean {
  if (!isMapStep(battle.order.step)) return false;
  for (const { slot } of shipsOnMap(battle)) slot.deckMap.still = false;
  if (battle.order.step?.round !== 0) return false;
  battle.order.step = null;
  return true;
}

/** Keeps the ships of each map in one fight though its host is deleted, and the ships waiting for just as long as they are held. */
export function keepMapsInOrder(battle: Battle): void {
  const { order } = battle;
  const ships = shipsOnMap(battle);
  for (const ship of ships) {
    const first = ships.find(({ slot }) => slot.deckMap.id === ship.slot.deckMap.id) ?? ship;
    ship.slot.host = (hostOf(battle, first) ?? first).id;
  }
  const held = isUnderWay(battle) && ships.find(({ slot }) => slot.deckMap.still);
  if (held) order.step ??= { round: 0, ship: held.id, who: WHOLE_DECK };
  else if (order.step?.round === 0) order.step = null;
}
