// What the map says has happened on it: who has fallen, who stands on which deck, and so who holds each.
import * as v from "valibot";
import { list } from "../../../engine/command.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { type Fields, PersonId, VesselId } from "../../../engine/state/fields.ts";
import { isUp } from "../../../engine/state/person.ts";
import { areEnemies, namedCrewOf } from "../../../engine/state/vessel.ts";
import { noteLeaving } from "../crew/command.ts";
import { moveHands, postHeldBy, postIds, postOf } from "../crew/posts.ts";
import { seat } from "../crew/seating.ts";
import { handsOf, type Squad } from "../state/deck-map.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { postAboard } from "./crossing.ts";
import { type ShipOnMap, visitorsOf } from "./maps.ts";
import {
  addShare,
  allHands,
  areMarines,
  hasFallen,
  musterSquads,
  settleSquads,
  standingSquads,
} from "./squads.ts";

export const REPORT_FIELDS = {
  /** The deck on which each token stands, where that is known. */
  places: v.optional(list(v.strictObject({ who: PersonId, deck: VesselId }))),
  /** The tokens that are out of the fight whatever their hit points, such as those marked defeated. */
  out: v.optional(list(PersonId)),
};
export type MapReport = Fields<typeof REPORT_FIELDS>;

/** The token of a named person. */
export function tokenOf({ slot }: ShipOnMap, person: string): string {
  return slot.deckMap.doubles.find(({ of }) => of === person)?.who ?? person;
}

/** Only marines go with their token. Hands at the helm, aloft or at a weapon keep to their work. */
function moveSquad(battle: Battle, ship: Ship, squad: Squad, deck: Ship): void {
  squad.aboard = deck.id === ship.id ? null : deck.id;
  for (const { post, hands } of squad.shares.map((share) => ({ ...share }))) {
    if (post !== "deck" && !ship.posts[post]?.aboard) continue;
    const destination = postAboard(battle, ship, deck);
    if (destination === post) continue;
    moveHands(postOf(ship, post), postOf(ship, destination), hands);
    addShare(squad, post, -hands);
    addShare(squad, destination, hands);
  }
}

/** Someone who walks to another deck leaves their post, and takes it up again as they come back. */
export function movePerson(context: ShipCommandContext, ship: ShipOnMap, who: string, deck: Ship): void {
  const { deckMap } = ship.slot;
  const from = postHeldBy(ship, who);
  if (from === undefined || (ship.posts[from]?.aboard ?? ship.id) === deck.id) return;
  if (!ship.posts[from]?.aboard) deckMap.left.push({ who, post: from });
  noteLeaving(ship, who, from);
  postOf(ship, from).named = postOf(ship, from).named.filter((id) => id !== who);
  postOf(ship, postAboard(context.battle, ship, deck)).named.push(who);
  if (deck.id !== ship.id) return;
  const { post = "deck" } = [...ship.away, ...deckMap.left].find((one) => one.who === who) ?? {};
  if (postIds(ship).includes(post)) seat(ship, who, post, context.rules);
  ship.away = ship.away.filter((one) => one.who !== who);
  deckMap.left = deckMap.left.filter((one) => one.who !== who);
}

export function takeReport(context: ShipCommandContext, ships: ShipOnMap[], report: MapReport): void {
  const { battle } = context;
  const { places = [], out = [] } = report;
  const deckUnder = (token: string): Ship | undefined =>
    ships.find(({ id }) => id === places.find(({ who }) => who === token)?.deck);
  for (const ship of ships) {
    for (const { who, of } of ship.slot.deckMap.doubles) {
      const [double, person] = [battle.people[who], battle.people[of]];
      if (!double || !person) continue;
      person.hitPoints.value = Math.min(double.hitPoints.value, person.hitPoints.max);
      if (double.temporaryHitPoints !== undefined) person.temporaryHitPoints = double.temporaryHitPoints;
    }
    musterSquads(battle, ship);
    settleSquads(context, ship, ({ who }) => out.includes(who) || hasFallen(battle.people[who]));
    musterSquads(battle, ship);
    for (const squad of standingSquads(ship)) {
      const deck = deckUnder(squad.who);
      if (deck) moveSquad(battle, ship, squad, deck);
    }
    for (const who of namedCrewOf(ship)) {
      const deck = deckUnder(tokenOf(ship, who));
      if (deck) movePerson(context, ship, who, deck);
    }
    for (const [id, { aboard, hands, named }] of Object.entries(ship.posts))
      if (aboard && hands + named.length === 0) delete ship.posts[id];
  }
}

/** Some of a ship's people who are on their feet, and the deck that they are on. */
export interface Standing {
  home: Ship;
  deck: string;
  count: number;
  /** False for nameless hands who are at the helm, aloft or at a weapon. */
  fights: boolean;
}

/** Everyone who can still fight. Nobody can on a ship that has surrendered. Hands who have no tokens count at home. */
export function thoseStanding(
  battle: Battle,
  ships: ShipOnMap[],
  { places = [], out = [] }: MapReport,
): Standing[] {
  const isOnFeet = (who: string): boolean => {
    const token = battle.people[who];
    return !!token && isUp(token) && !out.includes(who);
  };
  const visitors = visitorsOf(battle, ships)
    .filter(({ home, who }) => !home.slot?.surrendered && isOnFeet(who))
    .map(({ home, deck }) => ({ home, deck, count: 1, fights: true }));
  const crews = ships.flatMap((home) => {
    if (home.slot.surrendered) return [];
    const standing = (
      who: string,
      aboard: string | null | undefined,
      count: number,
      atWork = false,
    ): Standing[] => {
      const deck = places.find((place) => place.who === who)?.deck ?? aboard ?? home.id;
      const fights = !atWork || deck !== home.id;
      return isOnFeet(who) && count > 0 ? [{ home, deck, count, fights }] : [];
    };
    const { squads } = home.slot.deckMap;
    return [
      ...(squads.length === 0 && allHands(home) > 0
        ? [{ home, deck: home.id, count: allHands(home), fights: true }]
        : []),
      ...squads.flatMap((squad) => standing(squad.who, squad.aboard, handsOf(squad), !areMarines(squad))),
      ...namedCrewOf(home).flatMap((who) =>
        standing(tokenOf(home, who), home.posts[postHeldBy(home, who) ?? ""]?.aboard, 1),
      ),
    ];
  });
  return [...crews, ...visitors];
}

/**
 * Leaves out the hands of a side whose marines and named people are all down, while an enemy's still stand. They give
 * up. A side that had only hands at their posts to begin with has to be fought. A house rule.
 */
export function thoseResisting(standing: readonly Standing[]): Standing[] {
  const fighters = standing.filter(({ fights }) => fights);
  const hadFighters = (ship: Ship): boolean =>
    namedCrewOf(ship).length > 0 || !!ship.slot?.deckMap?.squads.some(areMarines);
  const givesUp = (ship: Ship): boolean =>
    fighters.length > 0 && fighters.every(({ home }) => areEnemies(ship, home)) && hadFighters(ship);
  return standing.filter(({ home }) => !givesUp(home));
}

/** Whether no two of those who stand are enemies. */
export function isDecided(standing: readonly Standing[]): boolean {
  return standing.every(({ home }) => !standing.some((other) => areEnemies(home, other.home)));
}

/**
 * The enemy who holds a ship's deck, if any does. A ship loses it by surrendering, by leaving it to enemies who stand
 * there, or by having nobody of its side left standing anywhere.
 */
export function captorOf(ship: ShipOnMap, standing: readonly Standing[]): Ship | undefined {
  const enemies = standing.filter(({ home }) => areEnemies(ship, home));
  const friends = standing.filter(({ home }) => !areEnemies(ship, home));
  const boarder = enemies.find(({ deck }) => deck === ship.id);
  if (ship.slot.surrendered || friends.length === 0) return (boarder ?? enemies[0])?.home;
  return friends.some(({ deck }) => deck === ship.id) ? undefined : boarder?.home;
}
