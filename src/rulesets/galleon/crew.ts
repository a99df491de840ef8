import { commandsCrew } from "../../engine/context.ts";
import type { Modifier } from "../../engine/dice/d20.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { isUp, type Person } from "../../engine/state/person.ts";
import type { CrewAction } from "./combat-state.ts";
import type { Galleon } from "./state.ts";
import { capacityOf, type RepairSkill } from "./tables.ts";

export function galleonPosts(ship: Galleon): string[] {
  return ["helm", ...Object.keys(ship.weapons), "deck"];
}

/** Someone whose weapon has been taken away is on deck. Undefined for anyone who is not aboard. */
export function postHeld(ship: Galleon, personId: string): string | undefined {
  const post = Object.keys(ship.posts).find((id) => ship.posts[id]?.named.includes(personId));
  return post && (post === "helm" || post in ship.weapons ? post : "deck");
}

export function namedAboard({ people }: Pick<Battle, "people">, ship: Galleon): Person[] {
  return Object.values(ship.posts).flatMap(({ named }) => named.flatMap((id) => people[id] ?? []));
}

export function holderOf({ people }: Battle, ship: Galleon, post: string): Person | undefined {
  return ship.posts[post]?.named.flatMap((id) => people[id] ?? []).find(isUp);
}

/** Each named person aboard takes the place of one. */
export function handsAboard(battle: Pick<Battle, "people">, ship: Galleon): number {
  return Math.max(0, (ship.crew ?? capacityOf(ship.size).crew) - namedAboard(battle, ship).length);
}

/** The post that an action is done from. Anyone can do what is done on deck. */
export function postFor(action: CrewAction): string {
  if (action.kind === "fire") return action.weapon;
  return action.kind === "steer" ? "helm" : "deck";
}

export function doerOf({ people }: Battle, { by }: Pick<CrewAction, "by">): Person | undefined {
  return by === undefined ? undefined : people[by];
}

export function skillOf(ship: Galleon, person: Person | undefined, skill: RepairSkill | "driving"): Modifier {
  return { label: skill, value: person ? person.skills[skill] : ship.hands.skill };
}

/** A ship's owner gives orders to everyone aboard, and its helmsman to all but other players' characters. */
export function crewCommandRefusal(
  context: BattleContext,
  ship: Galleon,
  { by }: Pick<CrewAction, "by">,
): Refusal | null {
  const allowed = commandsCrew(context, ship, by ?? null);
  return allowed ? null : refusal("Galleon.notYourCrew", { ship: ship.name });
}

/** The helm and each weapon take one named person, so whoever was there goes on deck. Null puts them ashore. */
export function assign({ posts }: Galleon, personId: string, postId: string | null): void {
  for (const post of Object.values(posts)) {
    if (post.named.includes(personId)) post.named = post.named.filter((id) => id !== personId);
  }
  if (postId === null) return;
  const relieved = postId === "deck" ? [personId] : (posts[postId]?.named ?? []);
  if (relieved.length > 0) posts.deck = { named: [...(posts.deck?.named ?? []), ...relieved] };
  if (postId !== "deck") posts[postId] = { named: [personId] };
}
