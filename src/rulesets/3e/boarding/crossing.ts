import { uniq } from "es-toolkit";
import * as v from "valibot";
import { list } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { PersonId, VesselId, whole } from "../../../engine/state/fields.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { noteLeaving, resumeCommand } from "../crew/command.ts";
import { type Fighter, fighterNamed, isSame, partyOf, update } from "../crew/fighters.ts";
import { openParty } from "../crew/parties.ts";
import { reachRefusal } from "../crew/permissions.ts";
import { closePost, moveHands, partyIds, postOf } from "../crew/posts.ts";
import { speedOf } from "../helm/handling.ts";
import { capabilityRefusal, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spellRefusal } from "../terrain/dead-magic.ts";
import { actionCost, commandRefusal, moveRefusal, pay } from "./actions.ts";
import { joinInFight } from "./fights.ts";
import { mapRefusal } from "./maps.ts";

function areFouled(ship: Ship, other: Ship): boolean {
  return ship.slot?.fouled === other.id || other.slot?.fouled === ship.id;
}

/** People cross the rail to a ship alongside that is grappled, lies still, or has been run into. */
export function railRefusal(context: ShipContext, from: Ship, to: Ship): Refusal | null {
  const held = speedOf(context.battle, to) === 0 || areFouled(from, to);
  return (
    mapRefusal(context.battle, from, to) ??
    alongsideRefusal(context, from, to) ??
    (held ? null : refusal("notHeld", { ship: to.name }))
  );
}

/** The post of a ship's people on a deck, which is made if they have none there yet. */
export function postAboard(battle: Battle, home: Ship, target: Ship): string {
  if (home.id === target.id) return "deck";
  const known = partyIds(home).find((id) => home.posts[id]?.aboard === target.id);
  return known ?? openParty(battle, home, target);
}

/** Hands who have been knocked down stay behind. */
function goingOf({ person, crew }: Fighter, wanted: number): number {
  return person ? 1 : Math.min(wanted, crew.filter(({ fallen }) => !fallen).length);
}

/** Hands go by the name of their post. A group that moves as one keeps its place in the order, and its round. */
function renameGroup({ order }: Battle, fighter: Fighter, postId: string): void {
  const { slot } = fighter.home;
  if (!slot) return;
  const who = `post:${postId}`;
  slot.characters = slot.characters.filter((one) => one.who !== who);
  for (const character of slot.characters) if (character.who === fighter.who) character.who = who;
  if (order.step && isSame(order.step, fighter)) order.step.who = who;
}

function transfer(battle: Battle, fighter: Fighter, target: Ship, hands: number): void {
  const { home, post, person } = fighter;
  const destination = postAboard(battle, home, target);
  const [from, to] = [postOf(home, post), postOf(home, destination)];
  if (!person && hands === from.hands && to.hands === 0) renameGroup(battle, fighter, destination);
  if (person) {
    from.named = from.named.filter((id) => id !== person.id);
    to.named.push(person.id);
    noteLeaving(home, person.id, post);
    resumeCommand(home);
  } else moveHands(from, to, hands);
  if (from.aboard && from.named.length + from.hands === 0) delete home.posts[post];
}

/** Moves a ship's people to another deck, once the crossing has been allowed and paid for. */
export function crossOver(
  context: ShipCommandContext,
  home: Ship,
  fighters: readonly Fighter[],
  target: Ship,
  { teleport, hands = Infinity }: { teleport: boolean; hands?: number },
): void {
  const parties = fighters.map((fighter) => ({ ...partyOf(fighter), count: goingOf(fighter, hands) }));
  const overRail = areFouled(fighters[0]?.aboard ?? home, target) ? "crash" : "rail";
  record(context, "crossed", home, {
    target: vesselRef(target),
    parties,
    by: teleport ? "teleport" : overRail,
  });
  for (const fighter of fighters) transfer(context.battle, fighter, target, goingOf(fighter, hands));
  if (areEnemies(home, target) && !target.slot?.surrendered)
    joinInFight(context, target, ...(teleport ? [] : fighters.map(({ aboard }) => aboard)));
}

/** Crossing the rail is a move, and joins the two ships in one fight. A teleport is a ship action, and does not. */
export const cross = shipCommand(
  "cross",
  {
    ship: VesselId,
    target: VesselId,
    who: list(PersonId),
    /** How many of each group named; left out, all of them. */
    hands: v.optional(whole(BOUNDS.throwers)),
    teleport: v.optional(v.boolean()),
  },
  (context, command) => {
    const { teleport = false, hands = Infinity } = command;
    const home = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    const fighters = uniq(command.who).map((who) => fighterNamed(context, { ship: home.id, who }));
    const [first] = fighters;
    if (!first) refuse("nobodyChosen");
    if (target.id !== home.id) orRefuse(overridable(context, reachRefusal(home, target)));
    orRefuse(
      capabilityRefusal(target, "carryCrew") ??
        overridable(context, teleport ? spellRefusal(context, first.aboard) : null),
    );
    if (teleport && !context.viewer.gm && fighters.some(({ person }) => !person)) refuse("handsTeleport");

    for (const [index, fighter] of fighters.entries()) {
      if (fighter.aboard.id === target.id) refuse("alreadyAboard", { ship: target.name });
      orRefuse(mapRefusal(context.battle, fighter.aboard, target));
      if (!teleport) {
        orRefuse(
          overridable(context, railRefusal(context, fighter.aboard, target) ?? moveRefusal(context, fighter)),
        );
        if (fighter.person) update(fighter, { moved: true });
      } else if (index === 0) pay(context, fighter, orRefuse(actionCost(context, fighter, target)));
      else orRefuse(commandRefusal(context, fighter));
    }
    crossOver(context, home, fighters, target, { teleport, hands });
  },
  { boardsTarget: true },
);

/** When a battle ends, everyone goes home: those in command to their posts, and the rest to the deck. */
export function recallParties(ship: Ship): void {
  for (const id of partyIds(ship)) closePost(ship, id);
  resumeCommand(ship);
  if (ship.away.length > 0) ship.away = [];
}
