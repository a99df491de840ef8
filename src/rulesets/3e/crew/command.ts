// Who gives orders to a ship's nameless crew, and to named crew whom no player owns. All are house rules.
import type { Battle } from "../../../engine/state/battle.ts";
import { obeysCommander } from "../../../engine/state/person.ts";
import type { Ship } from "../state/ship.ts";
import { emptyPost, fitNamed, moveHands, partyIds, postHeldBy, postOf, presentAt } from "./posts.ts";

/** The posts from which a ship is commanded, the senior first. */
const COMMAND_POSTS = ["captain", "helm"] as const;

/** Those who left this post to board another ship, and are still there. */
function awayFrom(ship: Ship, postId: string): string[] {
  const boarders = partyIds(ship).flatMap((id) => ship.posts[id]?.named ?? []);
  return ship.away.flatMap(({ who, post }) => (post === postId && boarders.includes(who) ? who : []));
}

/** The named captain, or the named helmsman if no captain is in action. Either keeps command while boarding. */
export function commandersOf(battle: Battle, ship: Ship): string[] {
  for (const postId of COMMAND_POSTS) {
    const named = [...(ship.posts[postId]?.named ?? []), ...awayFrom(ship, postId)];
    const fit = fitNamed(battle, ship, { ...emptyPost(), named });
    if (fit.length > 0) return fit.map(({ id }) => id);
  }
  return [];
}

/** Whether no player's character is working the post. */
export function isCommanded(battle: Battle, ship: Ship, postId: string): boolean {
  return presentAt(battle, ship, postId).every(({ ref }) => obeysCommander(battle, ref.id));
}

/** Whether a person holds a post, or commands the crew who do. */
export function answersFor(battle: Battle, ship: Ship, personId: string, postId: string): boolean {
  return (
    postHeldBy(ship, personId) === postId ||
    (commandersOf(battle, ship).includes(personId) && isCommanded(battle, ship, postId))
  );
}

/** Remembers the post of a captain or a helmsman who crosses to another ship. */
export function noteLeaving(ship: Ship, who: string, postId: string): void {
  const post = COMMAND_POSTS.find((id) => id === postId);
  if (post) ship.away = [...ship.away.filter((one) => one.who !== who), { who, post }];
}

/** Moves a captain who is back on deck to the captain's post, and a helmsman to a helm that no named person holds. */
export function resumeCommand(ship: Ship): void {
  for (const { who, post: postId } of ship.away.filter((one) => ship.posts.deck?.named.includes(one.who))) {
    ship.away = ship.away.filter((one) => one.who !== who);
    const [deck, post] = [postOf(ship, "deck"), postOf(ship, postId)];
    if (postId === "helm" && post.named.length > 0) continue;
    if (postId === "helm") moveHands(post, postOf(ship, "relief"), post.hands);
    deck.named = deck.named.filter((id) => id !== who);
    post.named.push(who);
  }
}
