import { SHIP_POSTS } from "../state/constants.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { moveHands, postHeldBy, postOf } from "./posts.ts";

/** How many a post takes. The deck and the relief take any number. */
export function complement(ship: Ship, postId: string, rules: ShipRules): number | null {
  if (postId === "helm" || postId === "lookout") return 1;
  const weapon = ship.weapons[postId];
  return (weapon && rules.profileOf(weapon)?.crew) ?? null;
}

/** Sends hands between a post and the deck until the post has its complement. */
export function manPost(ship: Ship, postId: string, rules: ShipRules): void {
  const wanted = complement(ship, postId, rules);
  if (wanted === null) return;
  const post = postOf(ship, postId);
  const deck = postOf(ship, "deck");
  const over = post.named.length + post.hands - wanted;
  if (over > 0) moveHands(post, deck, over);
  else moveHands(deck, post, -over);
}

/** Takes someone off the ship. A hand from the deck takes their place. */
export function unseat(ship: Ship, personId: string, rules: ShipRules): void {
  const postId = postHeldBy(ship, personId);
  if (postId === undefined) return;
  const post = postOf(ship, postId);
  post.named = post.named.filter((id) => id !== personId);
  if (post.named.length + post.hands < (complement(ship, postId, rules) ?? 0)) {
    moveHands(postOf(ship, "deck"), post, 1);
  }
}

/** Seats someone in place of a hand. The helm has one seat, so its holder becomes the relief. */
export function seat(ship: Ship, personId: string, postId: string, rules: ShipRules): void {
  if (postHeldBy(ship, personId) === postId) return;
  unseat(ship, personId, rules);
  const post = postOf(ship, postId);
  if (postId === "helm") postOf(ship, "relief").named.push(...post.named.splice(0));
  post.named.push(personId);
  if (post.named.length + post.hands > (complement(ship, postId, rules) ?? Infinity)) {
    moveHands(post, postOf(ship, "deck"), 1);
  }
}

export function promote(ship: Ship, personId: string): void {
  const postId = postHeldBy(ship, personId);
  if (postId === undefined) return;
  const post = postOf(ship, postId);
  post.named = [personId, ...post.named.filter((id) => id !== personId)];
}

/** Those who count toward the minimum crew, fit or not. */
export function listedSailors({ posts }: Ship): number {
  return SHIP_POSTS.reduce((sum, id) => sum + (posts[id]?.named.length ?? 0) + (posts[id]?.hands ?? 0), 0);
}

/** As `unseat`, but a new hand is added where the post or the minimum crew would otherwise go short. */
export function replaceWithHand(ship: Ship, personId: string, rules: ShipRules): void {
  const postId = postHeldBy(ship, personId);
  if (postId === undefined) return;
  const post = postOf(ship, postId);
  const filled = Math.min(post.named.length + post.hands, complement(ship, postId, rules) ?? 0);
  const sailors = Math.min(listedSailors(ship), ship.crew.min);
  unseat(ship, personId, rules);
  if (post.named.length + post.hands < filled) post.hands += 1;
  if (listedSailors(ship) < sailors) postOf(ship, "deck").hands += 1;
}

/** Hands take the places of the absent, who stay listed so that the sheet can say whose places they are. */
export function standInFor(ship: Ship, absent: readonly string[], rules: ShipRules): void {
  const places = absent.map((id) => ({ id, postId: postHeldBy(ship, id) }));
  for (const id of absent) replaceWithHand(ship, id, rules);
  for (const { id, postId } of places) if (postId) postOf(ship, postId).named.push(id);
}

/** Sends a hand back to the deck, if someone's return has left their post with one too many. */
export function releaseStandIn(ship: Ship, personId: string, rules: ShipRules): void {
  const postId = postHeldBy(ship, personId);
  if (postId === undefined) return;
  const post = postOf(ship, postId);
  if (post.named.length + post.hands > (complement(ship, postId, rules) ?? Infinity))
    moveHands(post, postOf(ship, "deck"), 1);
}
