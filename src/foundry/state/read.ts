import type { Change } from "../../battle/changes.ts";
import type { GalleonSlot } from "../../battle/galleon/slot.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { rulesetFor, RULESETS } from "../../battle/rulesets.ts";
import { type Battle, DEFAULT_OPTIONS, NOT_STARTED, type Order } from "../../battle/state/battle.ts";
import type { RulesetId } from "../../battle/state/kinds.ts";
import type { Ship } from "../../battle/state/ship.ts";
import type { Slot } from "../../battle/state/slot.ts";
import type { Viewer } from "../../battle/viewer.ts";
import { galleonOf, playersAboard } from "../galleon/actors.ts";
import { options, setting } from "../settings.ts";
import {
  actorAt,
  type GalleonActor,
  isCrew,
  isGalleon,
  isShip,
  isVessel,
  kindOf,
  namedCrewOf,
  personOf,
  type ShipActor,
  shipOf,
} from "./actors.ts";
import { positionOf } from "./placement.ts";
import type { Berth, Stage } from "./stage.ts";

export function viewerFor(user: User.Implementation): Viewer {
  const may = (level: "OWNER" | "OBSERVER") => (id: string) =>
    user.isGM || (actorAt(id)?.testUserPermission(user, level) ?? false);
  return {
    gm: user.isGM,
    openBook: setting("enemies") === "figures",
    owns: may("OWNER"),
    observes: may("OBSERVER"),
  };
}

/** For a ship whose sheet names no side: the players' ships are friends, and the rest go by their tokens. */
function impliedSide({ actor, token }: Berth, played: boolean): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (played || disposition === FRIENDLY) return "friendly";
  return disposition === HOSTILE ? "hostile" : "";
}

/** What its token and its Combatant say of a vessel of either kind. */
function presence(
  berth: Berth,
  user: User.Implementation,
  played: boolean,
): Pick<Ship, "name" | "side" | "hidden"> {
  const { actor, token, combatant } = berth;
  return {
    name: token?.name || actor.name,
    side: actor.system.stored.side || impliedSide(berth, played),
    hidden:
      token || combatant
        ? !!(token?.hidden || combatant?.hidden)
        : !actor.testUserPermission(user, "LIMITED"),
  };
}

function slotsOf({ system, initiative, defeated }: Combatant.Implementation): {
  ship: Slot;
  galleon: GalleonSlot;
} {
  const { declaration, previous, tracks, ...rest } = system.stored;
  return {
    ship: { ...rest, initiative, defeated },
    galleon: { initiative, defeated, rollOff: rest.rollOff, declaration, previous, tracks },
  };
}

function shipIn(berth: Berth, actor: ShipActor, user: User.Implementation): Ship {
  const { token, combatant } = berth;
  const ship = shipOf(actor);
  const played = actor.hasPlayerOwner || namedCrewOf(ship).some((id) => actorAt(id)?.hasPlayerOwner);
  return {
    ...ship,
    ...presence(berth, user, played),
    played,
    position: token && positionOf(token),
    slot: combatant && slotsOf(combatant).ship,
  };
}

function galleonIn(berth: Berth, actor: GalleonActor, user: User.Implementation): Galleon {
  const galleon = galleonOf(actor);
  const players = playersAboard(actor, galleon);
  const slot = berth.combatant && slotsOf(berth.combatant).galleon;
  return { ...galleon, ...presence(berth, user, players.length > 0), players, slot };
}

function orderOf(combat: Stage["combat"]): Order {
  if (!combat) return NOT_STARTED;
  const active = combat.round > 0 ? combat.combatant?.actor?.uuid : null;
  const { begunRound, step } = combat.system.stored;
  return { round: combat.round, active: active ?? null, begunRound, step };
}

/** The GM's choice, or the world's; but always one that the first vessel in the battle, or named, is played under. */
export function rulesetAt({ combat, venue }: Stage): RulesetId {
  const chosen = combat?.system.stored.ruleset;
  const first = (combat?.combatants.map(({ actor }) => actor) ?? venue.actors.map(actorAt)).find(isVessel);
  return first ? rulesetFor(kindOf(first), chosen, setting("ruleset")) : (chosen ?? setting("ruleset"));
}

/** A plain copy of the documents, with the ruleset's own critical table. */
export function readBattle(stage: Stage, user: User.Implementation): Battle {
  const { venue, combat, berths } = stage;
  const ruleset = rulesetAt(stage);
  const order = orderOf(combat);
  const all = [...berths.values()];
  const ships = all.flatMap((berth) => (isShip(berth.actor) ? shipIn(berth, berth.actor, user) : []));
  const galleons = all.flatMap((berth) =>
    isGalleon(berth.actor) ? galleonIn(berth, berth.actor, user) : [],
  );
  const vessels = [...ships, ...galleons];
  const { offMap, roller, chaseRolls } = combat?.system.stored ?? DEFAULT_OPTIONS;
  // Every new token is hostile. With no friend for them to be hostile to, each is on its own.
  const named = all.some(({ actor }) => actor.system.stored.side !== "");
  if (!named && !vessels.some(({ side }) => side === "friendly")) for (const one of vessels) one.side = "";
  const people = [...vessels.flatMap(namedCrewOf), ...venue.actors].map(actorAt).filter(isCrew).map(personOf);
  return {
    ruleset,
    options: { ...options(), offMap, roller, chaseRolls },
    criticalTable: null,
    epoch: game.time.worldTime - order.round * RULESETS[ruleset].turnSeconds,
    order,
    selfFlying: combat?.system.stored.selfFlying ?? [],
    ships: Object.fromEntries(ships.map((ship) => [ship.id, ship])),
    galleons: Object.fromEntries(galleons.map((galleon) => [galleon.id, galleon])),
    people: Object.fromEntries(people.map((person) => [person.id, person])),
  };
}

/** The battle with each side as it is stored, blank or not. Changes are written and undone against this. */
export function readStored(stage: Stage): Battle {
  const battle = readBattle(stage, game.user);
  for (const [id, { actor }] of stage.berths) {
    const vessel = battle[kindOf(actor)][id];
    if (vessel) vessel.side = actor.system.stored.side;
  }
  return battle;
}

/** Makes a change of side start from what is stored, so that undoing it leaves a blank side blank. */
export function asStored({ berths }: Stage, changes: readonly Change[]): Change[] {
  return changes.map((change) => {
    const [, id = "", field] = change.path;
    const actor = field === "side" && berths.get(id)?.actor;
    return actor ? { ...change, before: actor.system.stored.side } : change;
  });
}
