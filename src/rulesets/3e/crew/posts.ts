import type { Battle } from "../../../engine/state/battle.ts";
import { isUp, type Person } from "../../../engine/state/person.ts";
import { CONDITIONS } from "../state/conditions.ts";
import { SHIP_POSTS } from "../state/constants.ts";
import { can } from "../state/lookup.ts";
import type { Crewman } from "../state/ship-rules.ts";
import type { Post, Ship } from "../state/ship.ts";
import { namedCrewman, namelessHands } from "./crewman.ts";

export function emptyPost(): Post {
  return { named: [], hands: 0, novices: 0, fallen: 0, wounds: [], tiedDown: false, aboard: null };
}

/** For changing a post: one that nobody has held yet is not stored. */
export function postOf(ship: Ship, postId: string): Post {
  ship.posts[postId] ??= emptyPost();
  return ship.posts[postId];
}

export function mountedWeapons({ weapons }: Ship): string[] {
  return Object.keys(weapons).filter((id) => !weapons[id]?.stowed);
}

export function postIds(ship: Ship): string[] {
  return [...SHIP_POSTS, ...mountedWeapons(ship)];
}

/** The posts of those who are away aboard other ships. */
export function partyIds({ posts }: Ship): string[] {
  return Object.keys(posts).filter((id) => posts[id]?.aboard);
}

export function postHeldBy(ship: Ship, personId: string): string | undefined {
  return [...postIds(ship), ...partyIds(ship)].find((postId) => ship.posts[postId]?.named.includes(personId));
}

/** The ids of the weapons or the helmsmen that conditions have put out of action. */
export function outOfAction({ conditions }: Ship, what: "weapon" | "helmsman"): (string | null)[] {
  return Object.values(conditions)
    .filter(({ kind }) => CONDITIONS[kind].subject === what)
    .map(({ subject }) => subject);
}

export function isInShock(ship: Ship, personId: string): boolean {
  return outOfAction(ship, "helmsman").includes(personId);
}

export function fitNamed(battle: Battle, ship: Ship, post: Post): Person[] {
  if (post.named.length === 0) return [];
  return post.named
    .flatMap((id) => battle.people[id] ?? [])
    .filter((person) => isUp(person) && !isInShock(ship, person.id));
}

/** Those at a post who are not out of action, even if knocked off their feet. */
function crewAt(battle: Battle, ship: Ship, postId: string): Crewman[] {
  const post = ship.posts[postId];
  if (!post || !can(ship, "carryCrew")) return [];
  const hands = namelessHands(ship, postId, post);
  return post.named.length === 0
    ? hands
    : [...fitNamed(battle, ship, post).map((person) => namedCrewman(ship, postId, person)), ...hands];
}

/** A creature steers, keeps watch and attacks for itself, though nobody is aboard it. */
function creatureAt(creature: Ship, postId: string): Crewman[] {
  const works = postId === "helm" || postId === "lookout" || Object.hasOwn(creature.weapons, postId);
  return namelessHands(creature, postId, { ...emptyPost(), hands: Number(works) }).map((self) => ({
    ...self,
    ref: { ...self.ref, name: creature.name },
  }));
}

/** Those who can work a post right now. */
export function presentAt(battle: Battle, ship: Ship, postId: string): Crewman[] {
  if (!can(ship, "carryCrew")) return creatureAt(ship, postId);
  return crewAt(battle, ship, postId).filter(
    ({ fallen, ref }) => !fallen && (postId === "deck" || !isOffPost(ship, ref.id)),
  );
}

/** As many as `crewAt` would give, without making each: this is asked at every step of a move. */
export function headcount(battle: Battle, ship: Ship, postId: string, onTheirFeet = false): number {
  const post = ship.posts[postId];
  if (!post) return 0;
  const named = fitNamed(battle, ship, post);
  return onTheirFeet
    ? post.hands - post.fallen + named.filter(({ fallen }) => !fallen).length
    : post.hands + named.length;
}

/** The caster level of whoever holds the helm, or null if nobody does. */
export function helmLevel(battle: Battle, ship: Ship): number | null {
  if (!can(ship, "useHelm")) return 0;
  const helm = ship.posts.helm;
  const named =
    helm && fitNamed(battle, ship, helm).find(({ fallen, id }) => !fallen && !isOffPost(ship, id));
  if (named) return named.casterLevel;
  return helm && helm.hands > helm.fallen ? ship.hands.helmsmanLevel : null;
}

function isOffPost({ slot }: Ship, personId: string | null): boolean {
  return (
    personId !== null && (slot?.characters.some(({ who, offPost }) => offPost && who === personId) ?? false)
  );
}

export function helmsman(battle: Battle, ship: Ship): Crewman | undefined {
  return presentAt(battle, ship, "helm")[0];
}

export function everyoneAboard(battle: Battle, ship: Ship): Crewman[] {
  return postIds(ship).flatMap((postId) => crewAt(battle, ship, postId));
}

export function isBelow(postId: string): boolean {
  return postId === "helm" || postId === "relief";
}

/** Those who cannot act and can still be wounded, such as someone who is paralysed. */
export function helplessAboard(battle: Battle, ship: Ship): Crewman[] {
  const helpless: Crewman[] = [];
  for (const postId of postIds(ship))
    for (const id of ship.posts[postId]?.named ?? []) {
      const person = battle.people[id];
      if (person?.incapacity && person.incapacity !== "dead" && person.hitPoints.value > 0)
        helpless.push(namedCrewman(ship, postId, person));
    }
  return helpless;
}

/** On a map, the other ships' people who stand on this deck. Each token of their hands counts as one person. */
function visitorsOn(battle: Battle, ship: Ship): Crewman[] {
  const map = ship.slot?.deckMap;
  return (map ? Object.values(battle.ships) : []).flatMap((home) => {
    if (home.slot?.deckMap?.id !== map?.id || home.hidden) return [];
    const named = Object.values(home.posts).flatMap((post) => (post.aboard === ship.id ? post.named : []));
    const squads = home.slot?.deckMap?.squads.filter(({ aboard, down }) => aboard === ship.id && !down) ?? [];
    return [...named, ...squads.map(({ who }) => who)]
      .flatMap((id) => battle.people[id] ?? [])
      .filter(({ hitPoints }) => hitPoints.value > 0)
      .map((person) => namedCrewman(home, "party", person));
  });
}

export function everyoneAtRisk(battle: Battle, ship: Ship): Crewman[] {
  return everyoneAboard(battle, ship).concat(helplessAboard(battle, ship), visitorsOn(battle, ship));
}

export function exposedCrew(battle: Battle, ship: Ship): Crewman[] {
  return everyoneAtRisk(battle, ship).filter(({ ref }) => !isBelow(ref.post));
}

/** Weapon crews come on top of the minimum crew, so they do not count toward it. */
export function sailors(battle: Battle, ship: Ship, onTheirFeet = false): number {
  let count = 0;
  for (const postId of SHIP_POSTS) count += headcount(battle, ship, postId, onTheirFeet);
  return count;
}

export function isShortHanded(battle: Battle, ship: Ship): boolean {
  return can(ship, "carryCrew") && sailors(battle, ship, true) < ship.crew.min;
}

/** Leaves no more hands hurt, knocked down or untrained than the post has. */
export function forgetAbsentHands(post: Post): void {
  if (post.wounds.length > post.hands) post.wounds.splice(post.hands);
  post.fallen = Math.min(post.fallen, post.hands);
  post.novices = Math.min(post.novices, post.hands);
}

/** Moves hands who are fit and on their feet first, and takes the wounds of any others along. */
export function moveHands(from: Post, to: Post, count: number): void {
  const moved = Math.min(count, from.hands);
  from.hands -= moved;
  to.hands += moved;
  if (from.wounds.length > from.hands) to.wounds.push(...from.wounds.splice(from.hands));
  forgetAbsentHands(from);
}

/** Sends the crew of a weapon that is no longer mounted, or a boarding party, to the deck. */
export function closePost(ship: Ship, postId: string): void {
  const post = postOf(ship, postId);
  const deck = postOf(ship, "deck");
  deck.named.push(...post.named);
  moveHands(post, deck, post.hands);
  delete ship.posts[postId];
}
