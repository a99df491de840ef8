import * as v from "valibot";
import { commandsCrew, visibleVessel } from "../../../engine/context.ts";
import type { CrewRef } from "../../../engine/events.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { downRefusal, type Person } from "../../../engine/state/person.ts";
import { type Character, CharacterSchema, type FighterRef } from "../state/combat-state.ts";
import { isMapStep } from "../state/deck-map.ts";
import type { Crewman, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { namedCrewman, namelessHands } from "./crewman.ts";
import { withVisitors } from "./parties.ts";
import { fitNamed, partyIds, postHeldBy, postIds } from "./posts.ts";

/** A named person, or some nameless hands. */
export interface Party {
  who: CrewRef;
  count: number;
}

/** A named person, or the nameless hands of one post, who act as one. */
export interface Fighter extends FighterRef {
  home: Ship;
  aboard: Ship;
  post: string;
  person: Person | null;
  crew: [Crewman, ...Crewman[]];
}

function fightersAt(battle: Battle, home: Ship, post: string, fighters: Fighter[] = []): Fighter[] {
  const held = home.posts[post];
  if (!held) return fighters;
  const [ship, aboard] = [home.id, battle.ships[held.aboard ?? ""] ?? home];
  for (const person of fitNamed(battle, home, held))
    fighters.push({
      ship,
      home,
      aboard,
      post,
      who: person.id,
      person,
      crew: [namedCrewman(home, post, person)],
    });
  if (held.hands > 0)
    fighters.push({
      ship,
      home,
      aboard,
      post,
      who: `post:${post}`,
      person: null,
      crew: namelessHands(home, post, held) as Fighter["crew"],
    });
  return fighters;
}

/** All of a ship's people who are still in action, wherever they are. */
export function fightersOf(battle: Battle, home: Ship): Fighter[] {
  const fighters: Fighter[] = [];
  for (const post of postIds(home).concat(partyIds(home))) fightersAt(battle, home, post, fighters);
  return fighters;
}

/** Everyone aboard these ships, whichever they belong to. */
export function fightersAboard(battle: Battle, ships: readonly Ship[]): Fighter[] {
  const isDeck = (id: string | null | undefined): boolean => ships.some((ship) => ship.id === id);
  const fighters: Fighter[] = [];
  for (const home of withVisitors(battle, ships)) {
    if (isDeck(home.id)) for (const post of postIds(home)) fightersAt(battle, home, post, fighters);
    for (const post of partyIds(home))
      if (isDeck(battle.ships[home.posts[post]?.aboard ?? ""]?.id ?? home.id))
        fightersAt(battle, home, post, fighters);
  }
  return fighters;
}

/** Whether a fighter gets a round in a deck fight. Hands at the helm, aloft or at a weapon keep to their work, though they can be attacked. */
export function takesPart({ person, post, home, aboard }: Fighter): boolean {
  return person !== null || post === "deck" || aboard.id !== home.id;
}

export function fighterAt(battle: Battle, { ship, who }: FighterRef): Fighter | undefined {
  const home = battle.ships[ship];
  const post =
    home &&
    (postHeldBy(home, who) ??
      postIds(home)
        .concat(partyIds(home))
        .find((id) => `post:${id}` === who));
  return home && post ? fightersAt(battle, home, post).find((fighter) => fighter.who === who) : undefined;
}

export function fighterOrRefusal({ battle, viewer }: ShipContext, ref: FighterRef): Fighter | Refusal {
  const ship = visibleVessel(battle.ships, viewer, ref.ship);
  if (isRefusal(ship)) return ship;
  const own = postHeldBy(ship, ref.who) && viewer.owns(ref.who) && battle.people[ref.who];
  return fighterAt(battle, ref) ?? (own ? downRefusal(own) : refusal("notAboard", { ship: ship.name }));
}

export function fighterNamed(context: ShipContext, ref: FighterRef): Fighter {
  return orRefuse(fighterOrRefusal(context, ref));
}

export function isSame(one: FighterRef | null, other: FighterRef): boolean {
  return one?.ship === other.ship && one.who === other.who;
}

export function commandsFighter(context: ShipContext, { home, person }: Fighter): boolean {
  return commandsCrew(context, home, person?.id ?? null);
}

/** The character round in progress, if its character has since fallen, crossed or been removed. */
export function vacantStep(battle: Battle): FighterRef | null {
  const { step } = battle.order;
  return step && !isMapStep(step) && !fighterAt(battle, step) ? step : null;
}

export function partyOf({ crew }: Fighter): Party {
  return { who: crew[0].ref, count: crew.length };
}

const FRESH = v.parse(CharacterSchema, { who: "anyone" });

export function characterOf({ home, who }: Pick<Fighter, "home" | "who">): Character {
  return home.slot?.characters.find((one) => one.who === who) ?? { ...FRESH, who };
}

/** Changes a fighter's stored character, and creates it if the fighter has done nothing yet. */
export function update({ home: { slot }, who }: Fighter, changes: Partial<Character>): void {
  const stored = slot?.characters.find((one) => one.who === who);
  if (stored) Object.assign(stored, changes);
  else slot?.characters.push({ ...FRESH, who, ...changes });
}
