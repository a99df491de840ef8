// Keeps a ship's nameless hands and the tokens that stand for them in agreement. All of it is house rules.
import { maxBy, range, sumBy } from "es-toolkit";
import { record } from "../../../engine/context.ts";
import type { EventOf } from "../../../engine/events.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { hurt, type Person, restore } from "../../../engine/state/person.ts";
import { forgetAbsentHands, partyIds, postIds, postOf } from "../crew/posts.ts";
import { handsOf, type Squad } from "../state/deck-map.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { type ShipOnMap, shipsOnMap } from "./maps.ts";

/** Marines come first and the helm last, so that a squad which spans posts spans like ones. */
function postsInOrder(ship: Ship): string[] {
  const last = ["captain", "lookout", "relief", "helm"];
  return [...partyIds(ship), ...postIds(ship).filter((id) => !last.includes(id)), ...last];
}

export function allHands(ship: Ship): number {
  return sumBy(postsInOrder(ship), (post) => ship.posts[post]?.hands ?? 0);
}

/** The post at which most of a squad's hands serve. */
export function mainPost({ shares }: Pick<Squad, "shares">): string {
  return maxBy(shares, ({ hands }) => hands)?.post ?? "deck";
}

/** Marines are the hands on deck, and any who have boarded another ship. */
export function areMarines(squad: Pick<Squad, "shares" | "aboard">): boolean {
  return mainPost(squad) === "deck" || !!squad.aboard;
}

/** Shares a ship's hands as equally as can be among so many squads, or among fewer if it has fewer hands. */
export function divideHands(ship: Ship, wanted: number): Omit<Squad, "who">[] {
  const total = allHands(ship);
  const count = Math.min(wanted, total);
  const waiting = postsInOrder(ship).map((post) => ({ post, hands: ship.posts[post]?.hands ?? 0 }));
  return range(count).map((index) => {
    const size = Math.floor(total / count) + Number(index < total % count);
    const shares: Squad["shares"] = [];
    for (const left of waiting) {
      const hands = Math.min(left.hands, size - handsOf({ shares }));
      left.hands -= hands;
      if (hands > 0) shares.push({ post: left.post, hands });
    }
    return { size, shares, down: false, aboard: ship.posts[mainPost({ shares })]?.aboard ?? null };
  });
}

export function standingSquads({ slot }: ShipOnMap): Squad[] {
  return slot.deckMap.squads.filter(({ down }) => !down);
}

export function addShare(squad: Squad, post: string, hands: number): void {
  const share = squad.shares.find((one) => one.post === post);
  if (share) share.hands += hands;
  else squad.shares.push({ post, hands });
  squad.shares = squad.shares.filter((one) => one.hands > 0);
  squad.size = Math.max(squad.size, handsOf(squad));
}

export function healthOf({ hitPoints, temporaryHitPoints = 0 }: Person): number {
  return Math.max(0, hitPoints.value) + temporaryHitPoints;
}

/** Makes the squads follow hands who have changed posts, joined or left. A token with nobody left to stand for drops. */
export function musterSquads(battle: Battle, ship: ShipOnMap): void {
  const squads = standingSquads(ship);
  const inSquads = (post: string): number =>
    sumBy(squads, ({ shares }) => shares.find((one) => one.post === post)?.hands ?? 0);
  const spare = (post: string): number => (ship.posts[post]?.hands ?? 0) - inSquads(post);
  const posts = postsInOrder(ship);
  for (const squad of squads.toReversed())
    for (const { post, hands } of squad.shares.map((share) => ({ ...share }))) {
      let gone = Math.min(hands, -spare(post));
      if (gone > 0) addShare(squad, post, -gone);
      for (const other of gone > 0 ? posts : []) {
        const moved = Math.min(gone, spare(other));
        if (moved > 0) addShare(squad, other, moved);
        gone -= Math.max(0, moved);
      }
    }
  for (const post of posts) {
    const squad = squads.find((one) => mainPost(one) === post) ?? squads[0];
    if (squad && spare(post) > 0) addShare(squad, post, spare(post));
  }
  for (const squad of squads.filter((one) => handsOf(one) === 0)) {
    const token = battle.people[squad.who];
    if (token) hurt(token, healthOf(token));
    squad.down = true;
  }
}

/** A token that is asleep or held has not fallen. One that has been deleted has. */
export function hasFallen(token: Person | undefined): boolean {
  return !token || token.hitPoints.value <= 0 || token.incapacity === "dead";
}

/**
 * Takes the hands of the squads that have fallen from their posts, and puts back those of any that are up again.
 * No more rise than the ship has lost, since some may have been healed or tended aboard it meanwhile.
 */
export function settleSquads(
  context: ShipCommandContext,
  ship: ShipOnMap,
  isDown: (squad: Squad) => boolean,
): void {
  const changed = { fell: 0, rose: 0 };
  const posts = postsInOrder(ship);
  for (const squad of ship.slot.deckMap.squads) {
    if (squad.down === isDown(squad) || handsOf(squad) === 0) continue;
    if (squad.down && ship.crew.lost === 0) continue;
    squad.down = !squad.down;
    for (const { post: id, hands } of squad.shares.map((share) => ({ ...share }))) {
      const post = postOf(ship, posts.includes(id) ? id : "deck");
      const count = Math.min(hands, squad.down ? post.hands : ship.crew.lost);
      addShare(squad, id, count - hands);
      post.hands += squad.down ? -count : count;
      ship.crew.lost += squad.down ? count : -count;
      forgetAbsentHands(post);
      changed[squad.down ? "fell" : "rose"] += count;
    }
  }
  if (changed.fell > 0) record(context, "handsDown", ship, { hands: changed.fell });
  if (changed.rose > 0) record(context, "revived", ship, { hands: changed.rose });
}

/** A token loses the same part of its hit points as its squad has lost of theirs, but stands while any of them do. */
function woundSquad(battle: Battle, ship: ShipOnMap, { who, lost, left }: EventOf<"wound">): void {
  const squad = standingSquads(ship).findLast(({ shares }) => shares.some(({ post }) => post === who.post));
  if (!squad) return;
  if (left <= 0) addShare(squad, who.post, -1);
  const token = battle.people[squad.who];
  if (!token) return;
  const part = (lost + Math.min(0, left)) / (ship.hands.hitPoints * squad.size);
  hurt(token, Math.max(0, Math.min(Math.ceil(part * token.hitPoints.max), healthOf(token) - 1)));
}

/** A double is wounded and healed with the person whom it stands for. */
function carryToDoubles({ battle, events }: ShipCommandContext, { slot }: ShipOnMap): void {
  for (const event of events) {
    if (event.type !== "wound" && event.type !== "healed") continue;
    const double = battle.people[slot.deckMap.doubles.find(({ of }) => of === event.who.id)?.who ?? ""];
    if (!double) continue;
    if (event.type === "wound") hurt(double, event.lost);
    else restore(double, event.gained);
  }
}

/** Carries the wounds that a command has dealt over to the tokens, and from tokens over to their hands. */
export function carryWounds(context: ShipCommandContext): void {
  const { battle } = context;
  for (const ship of shipsOnMap(battle)) {
    const wounds = context.events.filter((event) => event.type === "wound");
    for (const wound of wounds)
      if (wound.who.id === null && wound.ship.id === ship.id) woundSquad(battle, ship, wound);
    carryToDoubles(context, ship);
    musterSquads(battle, ship);
    const isKilled = (token: string): boolean =>
      wounds.some(({ who, left }) => who.id === token && left <= 0);
    settleSquads(context, ship, ({ who, down }) => down || isKilled(who));
  }
}
