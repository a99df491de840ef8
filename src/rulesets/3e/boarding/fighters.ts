import * as v from "valibot";
import { refuse } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { Person } from "../../../engine/state/person.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Crewman } from "../crew/crewman.ts";
import { crewAt, partyIds, postIds } from "../crew/posts.ts";
import { shipNamed } from "../lookup.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Party } from "./events.ts";
import { type Character, CharacterSchema, type FighterRef } from "./state.ts";

/** A named person, or the nameless hands of one post, who act as one. */
export interface Fighter extends FighterRef {
  home: Ship;
  aboard: Ship;
  post: string;
  person: Person | null;
  crew: [Crewman, ...Crewman[]];
}

/** All of a ship's people who are still in action, wherever they are. */
export function fightersOf(battle: Battle, home: Ship): Fighter[] {
  return [...postIds(home), ...partyIds(home)].flatMap((post) => {
    const place = { ship: home.id, home, aboard: battle.ships[home.posts[post]?.aboard ?? ""] ?? home, post };
    const crew = crewAt(battle, home, post);
    const [hand, ...hands] = crew.filter(({ ref }) => ref.id === null);
    const named = crew.flatMap((one): Fighter[] => {
      const person = battle.people[one.ref.id ?? ""];
      return person ? [{ ...place, who: person.id, person, crew: [one] }] : [];
    });
    return hand ? [...named, { ...place, who: `post:${post}`, person: null, crew: [hand, ...hands] }] : named;
  });
}

/** Everyone aboard these ships, whichever they belong to. */
export function fightersAboard(battle: Battle, ships: readonly Ship[]): Fighter[] {
  const ids = new Set(ships.map(({ id }) => id));
  return Object.values(battle.ships)
    .filter((home) => ids.has(home.id) || partyIds(home).length > 0)
    .flatMap((home) => fightersOf(battle, home))
    .filter(({ aboard }) => ids.has(aboard.id));
}

/** Hands at the helm, aloft or at a weapon keep to their work, though they can be attacked. */
export function takesPart({ person, post, home, aboard }: Fighter): boolean {
  return person !== null || post === "deck" || aboard.id !== home.id;
}

export function fighterAt(battle: Battle, { ship, who }: FighterRef): Fighter | undefined {
  const home = battle.ships[ship];
  return home && fightersOf(battle, home).find((fighter) => fighter.who === who);
}

export function fighterNamed(context: ShipContext, ref: FighterRef): Fighter {
  const { name } = shipNamed(context, ref.ship);
  return fighterAt(context.battle, ref) ?? refuse("notAboard", { ship: name });
}

export function isSame(one: FighterRef | null, other: FighterRef): boolean {
  return one?.ship === other.ship && one.who === other.who;
}

export function commandsFighter(viewer: Viewer, { home, person }: Fighter): boolean {
  return viewer.owns(home.id) || (person !== null && viewer.owns(person.id));
}

export function partyOf({ crew }: Fighter): Party {
  return { who: crew[0].ref, count: crew.length };
}

export function characterOf({ home, who }: Pick<Fighter, "home" | "who">): Character {
  return home.slot?.characters.find((one) => one.who === who) ?? v.parse(CharacterSchema, { who });
}

/** For changing a character: one that has done nothing yet is not stored. */
export function update({ home: { slot }, who }: Fighter, changes: Partial<Character>): void {
  const stored = slot?.characters.find((one) => one.who === who);
  if (stored) Object.assign(stored, changes);
  else slot?.characters.push({ ...v.parse(CharacterSchema, { who }), ...changes });
}
