import { commandsVessel } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { downRefusal, isUp, type Person } from "../../../engine/state/person.ts";
import { sideOf } from "../../../engine/state/vessel.ts";
import { isMapStep } from "../state/deck-map.ts";
import { hasLeft, isOut, isWrecked, type ShipInBattle } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { isCommanded } from "./command.ts";
import { isInShock, presentAt } from "./posts.ts";

/** A ship's owner works every post, and its commander those with no player's character. Others work their own. */
export function postRefusal(context: ShipContext, ship: Ship, postId: string): Refusal | null {
  const { battle, viewer } = context;
  if (viewer.owns(ship.id)) return null;
  if (presentAt(battle, ship, postId).some(({ ref }) => ref.id !== null && viewer.owns(ref.id))) return null;
  if (commandsVessel(context, ship) && isCommanded(battle, ship, postId)) return null;
  const own = ship.posts[postId]?.named.find((id) => viewer.owns(id));
  const person = own === undefined ? undefined : battle.people[own];
  if (person) return absenceRefusal(ship, person);
  return refusal(postId === "helm" ? "notYourHelm" : "notYourPost", { ship: ship.name });
}

/** Why someone who is listed at a post is not working it. */
export function absenceRefusal(ship: Ship, person: Person): Refusal {
  const fit = isUp(person) && !person.fallen && !isInShock(ship, person.id);
  return fit ? refusal("offPost", { name: person.name }) : downRefusal(person);
}

export function outRefusal(ship: Ship): Refusal | null {
  return isOut(ship) ? refusal(isWrecked(ship) ? "wrecked" : "defeated", { ship: ship.name }) : null;
}

function isOwnTurn({ battle }: ShipContext, ship: Ship): boolean {
  return !isUnderWay(battle) || battle.order.active === ship.id;
}

/** Ships wait while characters take their rounds. */
function deckRoundRefusal({ battle }: ShipContext): Refusal | null {
  if (isMapStep(battle.order.step)) return refusal("deckHasMove");
  return battle.order.step && refusal("deckRound", { round: battle.order.step.round });
}

/** Out of turn, a ship fires only once the active ship is on the move. Off the map that is its whole turn. */
export function momentRefusal(context: ShipContext, ship: Ship): Refusal | null {
  const { ships, order } = context.battle;
  const active = ships[order.active ?? ""];
  const moving = active !== undefined && (active.position === null || active.slot?.turn.move.begun === true);
  const free = moving && !isSurprised(context.battle, ship);
  return (
    deckRoundRefusal(context) ??
    (isOwnTurn(context, ship) || free ? null : refusal("holdFire", { ship: ship.name }))
  );
}

/** Refuses a ship whose turn it is not. Outside a battle there are no turns, so it allows any. */
export function turnRefusal(context: ShipContext, ship: Ship): Refusal | null {
  return isOwnTurn(context, ship) ? deckRoundRefusal(context) : refusal("notYourTurn", { ship: ship.name });
}

/** Whether one ship has noticed another. The players' ships have seen whatever the GM shows on the map. */
export function hasSeen(ship: Ship, other: Ship): boolean {
  return ship.played
    ? !other.hidden || !other.slot?.unseenBy.length
    : !other.slot?.unseenBy.includes(sideOf(ship));
}

function sightRefusal(ship: Ship, target: Ship): Refusal | null {
  return hasSeen(ship, target) ? null : refusal("notSeen", { ship: ship.name });
}

/** Refuses a target that has left or is unseen. It allows a wreck, which can be boarded, burnt or towed. */
export function reachRefusal(ship: Ship, target: Ship): Refusal | null {
  return hasLeft(target) ? outRefusal(target) : sightRefusal(ship, target);
}

export function isSurprised({ order }: Battle, ship: Ship): boolean {
  return order.round > 0 && ship.slot?.surprisedRound === order.round;
}

export function ownShipRefusal(ship: Ship, target: Ship): Refusal | null {
  return ship.id === target.id ? refusal("ownShip") : null;
}

export function targetRefusal(ship: Ship, target: Ship): Refusal | null {
  const wrecked = isWrecked(target) ? refusal("targetWrecked", { ship: target.name }) : null;
  return ownShipRefusal(ship, target) ?? wrecked ?? outRefusal(target) ?? sightRefusal(ship, target);
}

/** A search is allowed after any encounter roll, so that the button does not tell whether an enemy is unseen. */
export function searchRefusal(context: ShipContext, ship: Ship): Refusal | null {
  if (!ship.slot?.watch || !isUnderWay(context.battle)) return refusal("noEncounter");
  const tried = ship.slot.turn.tried.includes("search") ? refusal("triedAlready") : null;
  return (
    (postRefusal(context, ship, "helm") && postRefusal(context, ship, "lookout")) ??
    outRefusal(ship) ??
    turnRefusal(context, ship) ??
    tried
  );
}

/** Whether the players' ships, or in a battle with none any enemy, have yet to see a ship. */
export function isUnseenByPlayers(fleet: readonly ShipInBattle[], { played, slot }: ShipInBattle): boolean {
  const players = fleet.filter((other) => other.played);
  return (
    !played && slot.unseenBy.length > 0 && players.every((other) => slot.unseenBy.includes(sideOf(other)))
  );
}
