import type { ShipRules } from "../ship-rules.ts";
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
