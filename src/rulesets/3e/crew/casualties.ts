import { record } from "../../../engine/context.ts";
import { type DamageType, hurt } from "../../../engine/state/person.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import type { Post, Ship } from "../state/ship.ts";
import { postHeldBy, postOf } from "./posts.ts";

export interface Blow {
  victim: Crewman;
  damage: number;
  /** What the victim's resistances have already taken off. */
  resisted?: number;
}

export interface TypedDamage {
  type: DamageType | null;
  total: number;
}

/** A blow before the victim's save and resistances. */
export interface Hit {
  victim: Crewman;
  damage: number | readonly TypedDamage[];
}

function loseHand(ship: Ship, post: Post, victim: Crewman, hand: number): void {
  if (hand < post.novices) post.novices--;
  if (victim.fallen) post.fallen--;
  post.hands--;
  ship.crew.lost++;
}

/** Blows land together, since losing a hand renumbers the rest of the post. */
export function wound(context: ShipCommandContext, ship: Ship, blows: readonly Blow[]): void {
  const hurtPosts = new Map<Post, number[]>();
  for (const { victim, damage, resisted } of blows.toSorted(
    (a, b) => (b.victim.hand ?? 0) - (a.victim.hand ?? 0),
  )) {
    const person = victim.ref.id === null ? undefined : context.battle.people[victim.ref.id];
    if (person) hurt(person, damage);
    const left = person?.hitPoints.value ?? victim.hitPoints - damage;
    record(context, "wound", ship, { who: victim.ref, lost: damage, left, ...(resisted && { resisted }) });
    if (victim.hand === null) continue;

    const post = postOf(ship, victim.ref.post);
    const wounds = hurtPosts.get(post) ?? [...post.wounds];
    hurtPosts.set(post, wounds);
    wounds[victim.hand] = left > 0 ? ship.hands.hitPoints - left : 0;
    if (left <= 0) loseHand(ship, post, victim, victim.hand);
  }
  for (const [post, wounds] of hurtPosts) post.wounds = wounds.filter((lost) => lost > 0);
}

export function knockDown(context: ShipCommandContext, ship: Ship, crew: readonly Crewman[]): void {
  for (const { ref } of crew) {
    const person = ref.id === null ? undefined : context.battle.people[ref.id];
    // A ship stands only its own crew up again, so another's boarders keep their feet.
    if (!person) postOf(ship, ref.post).fallen++;
    else if (postHeldBy(ship, person.id)) person.fallen = true;
  }
}

export function standUp(context: ShipCommandContext, ship: Ship): void {
  for (const post of Object.values(ship.posts)) {
    post.fallen = 0;
    for (const person of post.named.flatMap((id) => context.battle.people[id] ?? [])) person.fallen = false;
  }
}
