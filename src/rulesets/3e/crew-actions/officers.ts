// Who aboard has a crew action to take.
import { commandsCrew, overridable } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { pay } from "../boarding/actions.ts";
import { spendActions } from "../crew/actions.ts";
import { namelessHands } from "../crew/crewman.ts";
import { fighterAt } from "../crew/fighters.ts";
import { absenceRefusal, outRefusal, turnRefusal } from "../crew/permissions.ts";
import { postHeldBy, presentAt } from "../crew/posts.ts";
import { loadingOf } from "../gunnery/guns.ts";
import { can } from "../state/lookup.ts";
import type { Crewman, ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** A named person, or the nameless hand who speaks for a post. `who` is as for a fighter. */
export interface Officer {
  who: string;
  post: string;
  crewman: Crewman;
}

/** With nobody seated as captain, a hand from the deck commands. */
function firstHand(ship: Ship, postId: string): Crewman | undefined {
  const own = ship.posts[postId];
  const post = postId === "captain" && !own?.named.length && !own?.hands ? ship.posts.deck : own;
  return post && post.hands > post.fallen
    ? namelessHands(ship, postId, { ...post, hands: 1, fallen: 0 })[0]
    : undefined;
}

/** Hands act only at a post with no named crew, except on deck, where they have one action between them. */
export function officersAt(battle: Battle, ship: Ship, post: string): Officer[] {
  if (!can(ship, "carryCrew")) return [];
  const present = ship.posts[post]?.named.length ? presentAt(battle, ship, post) : [];
  const named = present.flatMap((crewman) =>
    crewman.ref.id === null ? [] : { who: crewman.ref.id, post, crewman },
  );
  const hand = (named.length === 0 || post === "deck") && post !== "relief" && firstHand(ship, post);
  return hand ? [...named, { who: `post:${post}`, post, crewman: hand }] : named;
}

function officerPosts(ship: Ship): string[] {
  return ["captain", "helm", "lookout", ...Object.keys(ship.weapons), "deck", "relief"];
}

export function officersOf(battle: Battle, ship: Ship): Officer[] {
  return officerPosts(ship).flatMap((post) => officersAt(battle, ship, post));
}

export function officerNamed(battle: Battle, ship: Ship, who: string): Officer | Refusal {
  const post = postHeldBy(ship, who) ?? who.replace(/^post:/, "");
  const officer =
    officerPosts(ship).includes(post) && officersAt(battle, ship, post).find((one) => one.who === who);
  if (officer) return officer;
  const person = postHeldBy(ship, who) && battle.people[who];
  return person ? absenceRefusal(ship, person) : refusal("notAboard", { ship: ship.name });
}

/** Firing, steering, mending and casting are ship actions too. */
export function hasActed(ship: Ship, { who, post }: Officer): boolean {
  const turn = ship.slot?.turn;
  const steered = post === "helm" && (turn?.move.begun || turn?.tried.includes("throttle"));
  return !!steered || !!turn?.busyPeople.includes(who) || loadingOf(ship, post).shots > 0;
}

export function commandsOfficer(context: ShipContext, ship: Ship, { crewman }: Officer): boolean {
  return commandsCrew(context, ship, crewman.ref.id);
}

/** Why this officer can take no crew action now, whichever it is. */
export function officerRefusal(context: ShipContext, ship: Ship, officer: Officer): Refusal | null {
  const { battle } = context;
  if (!commandsOfficer(context, ship, officer)) return refusal("notYourFighter");
  if (!battle.options.crewActions) return refusal("noCrewActions");
  if (!ship.slot || !isUnderWay(battle)) return refusal("notInBattle", { ship: ship.name });
  return overridable(context, outRefusal(ship) ?? turnRefusal(context, ship));
}

export function actedRefusal(context: ShipContext, ship: Ship, officer: Officer): Refusal | null {
  return overridable(context, hasActed(ship, officer) ? refusal("hasActed") : null);
}

/** Someone who `leavesPost` for it is away until the ship's next turn. */
export function spendAction(
  context: ShipCommandContext,
  ship: Ship,
  { who, post, crewman }: Officer,
  leavesPost: boolean,
): void {
  const fighter = leavesPost && crewman.ref.id !== null && fighterAt(context.battle, { ship: ship.id, who });
  if (fighter) return pay(context, fighter, "turn");
  ship.slot?.turn.busyPeople.push(who);
  if (post === "deck" && crewman.ref.id === null) spendActions(context, ship, [crewman]);
}
