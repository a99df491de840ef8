// What ends with a battle, with a voyage or a sale, or once what it is tied to is gone.
import type { CommandOf } from "../../../engine/command.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { recallParties } from "../boarding/crossing.ts";
import { recordSpoils } from "../campaign/spoils.ts";
import { closePost, forgetAbsentHands, partyIds, postIds } from "../crew/posts.ts";
import { conditionsOf, conditionsWith, grappleWith, lift } from "../damage/conditions.ts";
import { loadEverything } from "../gunnery/loading.ts";
import { type ConditionKind, CONDITIONS } from "../state/conditions.ts";
import { shipNamed } from "../state/lookup.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Condition, Ship } from "../state/ship.ts";

function liftAll(context: ShipCommandContext, ship: Ship, kind: ConditionKind): void {
  for (const [id] of conditionsOf(ship, kind)) lift(context, ship, id);
}

/** The ship with this id, unless it has been deleted or sold, or is somewhere else. */
function shipAt({ battle }: ShipCommandContext, id: string | null): Ship | undefined {
  const ship = battle.ships[id ?? ""];
  return ship?.disposal === "sold" ? undefined : ship;
}

/** A grapple needs both its ends: a copy of a grappled ship has only one. */
function hasLostSubject(context: ShipCommandContext, ship: Ship, { kind, subject }: Condition): boolean {
  if (subject === null) return false;
  const tiedTo = CONDITIONS[kind].subject;
  if (tiedTo === "weapon") return !Object.hasOwn(ship.weapons, subject);
  if (tiedTo === "helmsman") return !namedCrewOf(ship).includes(subject);
  const other = shipAt(context, subject);
  return tiedTo === "ship" && !(other && grappleWith(other, ship));
}

/** Ends what belongs to a turn that is over, and lets a ship host its own deck fight if the host is gone. */
function castOffInBattle({ battle: { order, ships } }: ShipCommandContext, { id, slot }: Ship): void {
  if (!slot) return;
  const begun = Math.min(slot.begunRound, order.round);
  const boosts = slot.boosts.filter(({ until }) => until === null || until > begun);
  if (boosts.length < slot.boosts.length) slot.boosts = boosts;
  if (slot.ramBack && slot.ramBack.target !== order.active) slot.ramBack = null;
  if (slot.host && !ships[slot.host]) slot.host = id;
}

/** Ends each condition whose subject is gone, and sends those whose post is gone to the deck. */
export function castOff(context: ShipCommandContext, ship: Ship): void {
  for (const [id, condition] of Object.entries(ship.conditions))
    if (hasLostSubject(context, ship, condition)) lift(context, ship, id);
  const posts = postIds(ship);
  for (const [id, post] of Object.entries(ship.posts)) {
    const { aboard, hands, named } = post;
    forgetAbsentHands(post);
    const isGone = aboard ? !shipAt(context, aboard) : !posts.includes(id) && hands + named.length > 0;
    if (isGone) closePost(ship, id);
  }
  for (const id of Object.keys(ship.loading)) if (!Object.hasOwn(ship.weapons, id)) delete ship.loading[id];
  castOffInBattle(context, ship);
}

/** Its lines are cast off, and every boarding party goes home, both its own and those aboard it. */
function partCompany(context: ShipCommandContext, ship: Ship): void {
  liftAll(context, ship, "grappled");
  recallParties(ship);
  for (const other of Object.values(context.battle.ships))
    for (const id of partyIds(other)) if (other.posts[id]?.aboard === ship.id) closePost(other, id);
}

/** A ship that sails on, docks or changes hands leaves the others, and its fires are put out. */
export function partAfterBusiness(context: ShipCommandContext): void {
  for (const event of context.events) {
    const isPrize = event.type === "prizeKept" || event.type === "prizeSold";
    if (!isPrize && event.type !== "voyage" && event.type !== "docked") continue;
    const ship = shipNamed(context, isPrize ? event.target.id : event.ship.id);
    // A helmsman in shock goes ashore with the rest of the crew, so lifting it must not bring a hand back.
    if (event.type === "prizeKept" && !event.ownCrew)
      for (const [id] of conditionsOf(ship, "shock")) delete ship.conditions[id];
    partCompany(context, ship);
    for (const [id] of conditionsWith(ship, "burns")) lift(context, ship, id);
  }
}

/** Damage outlasts a battle. Speed, loading, grapples, boarding parties and what was counted in turns do not. */
function standDownOne(context: ShipCommandContext, ship: Ship): void {
  ship.speed = null;
  loadEverything(ship);
  liftAll(context, ship, "grappled");
  recallParties(ship);
  for (const [id, condition] of Object.entries(ship.conditions)) {
    condition.fresh = false;
    if (condition.turns !== null) lift(context, ship, id);
  }
  castOff(context, ship);
}

export function standDown(context: ShipCommandContext, command: CommandOf<"standDown">): void {
  if (command.ending) recordSpoils(context, command.ending);
  const told = context.events.length;
  for (const id of command.ships) standDownOne(context, shipNamed(context, id));
  // What every battle's end clears away is no news, and would be listed under the last prize.
  if (command.ending) context.events.splice(told);
}
