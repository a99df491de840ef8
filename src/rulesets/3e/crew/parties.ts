// Finds the ships that have people aboard a deck, without a search of the whole fleet.
import { isDraft, original } from "immer";
import type { Battle } from "../../../engine/state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { partyIds, postOf } from "./posts.ts";

interface Visits {
  /** Each ship's place in the battle's collection. */
  places: Map<string, number>;
  /** By deck, the ships that have or once had a party there. */
  homes: Map<string, Set<string>>;
}

/** Only `openParty` puts a party on a deck, so each collection of ships is searched once. */
const known = new WeakMap<Battle["ships"], Visits>();

function note({ homes }: Visits, deck: string, home: string): void {
  homes.set(deck, (homes.get(deck) ?? new Set<string>()).add(home));
}

function visitsOf({ ships }: Battle): Visits {
  let visits = known.get(ships);
  if (visits) return visits;
  known.set(ships, (visits = { places: new Map(), homes: new Map() }));
  // Reading a draft would make a proxy of every post in the fleet.
  for (const ship of Object.values(isDraft(ships) ? original<Battle["ships"]>(ships as never) : ships)) {
    visits.places.set(ship.id, visits.places.size);
    for (const post of partyIds(ship)) note(visits, ship.posts[post]?.aboard ?? "", ship.id);
  }
  return visits;
}

/** Gives a ship an empty post aboard another, for a boarding party. */
export function openParty(battle: Battle, home: Ship, deck: Ship): string {
  note(visitsOf(battle), deck.id, home.id);
  let number = 1;
  while (`party${number}` in home.posts) number++;
  postOf(home, `party${number}`).aboard = deck.id;
  return `party${number}`;
}

/** These ships and all that may have a party aboard one of them, in the battle's own order. */
export function withVisitors(battle: Battle, decks: readonly Ship[]): Ship[] {
  const { places, homes } = visitsOf(battle);
  const ids = new Set<string>();
  for (const { id } of decks) {
    ids.add(id);
    for (const home of homes.get(id) ?? []) ids.add(home);
  }
  return [...ids]
    .sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
    .flatMap((id) => battle.ships[id] ?? []);
}
