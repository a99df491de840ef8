// Nameless hands take over from named crew who cannot serve, so that the ship still sails.
import type { ShipRules } from "../ship-rules.ts";
import { SHIP_POSTS } from "../state/constants.ts";
import type { Ship } from "../state/ship.ts";
import { moveHands, postHeldBy, postOf } from "./posts.ts";
import { complement, unseat } from "./seating.ts";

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
