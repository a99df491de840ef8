import type { Change } from "../../engine/history/changes.ts";
import { type Battle, DEFAULT_OPTIONS, NOT_STARTED, type TurnOrder } from "../../engine/state/battle.ts";
import type { Viewer } from "../../engine/viewer.ts";
import type { CombatState } from "../../rulesets/3e/state/combat-state.ts";
import type { RulesetId } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import type { GalleonCombatState } from "../../rulesets/galleon/combat-state.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { rulesetFor, RULESETS } from "../../rulesets/index.ts";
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
import type { BattleDocuments, VesselDocuments } from "./battle-documents.ts";
import { positionOf } from "./placement.ts";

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
function impliedSide({ actor, token }: VesselDocuments, played: boolean): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (played || disposition === FRIENDLY) return "friendly";
  return disposition === HOSTILE ? "hostile" : "";
}

/** What its token and its Combatant say of a vessel of either kind. */
function presence(
  held: VesselDocuments,
  user: User.Implementation,
  played: boolean,
): Pick<Ship, "name" | "side" | "hidden"> {
  const { actor, token, combatant } = held;
  return {
    name: token?.name || actor.name,
    side: actor.system.stored.side || impliedSide(held, played),
    hidden:
      token || combatant
        ? !!(token?.hidden || combatant?.hidden)
        : !actor.testUserPermission(user, "LIMITED"),
  };
}

function slotsOf({ system, initiative, defeated }: Combatant.Implementation): {
  ship: CombatState;
  galleon: GalleonCombatState;
} {
  const { declaration, previous, tracks, ...rest } = system.stored;
  return {
    ship: { ...rest, initiative, defeated },
    galleon: { initiative, defeated, rollOff: rest.rollOff, declaration, previous, tracks },
  };
}

function shipIn(held: VesselDocuments, actor: ShipActor, user: User.Implementation): Ship {
  const { token, combatant } = held;
  const ship = shipOf(actor);
  const played = actor.hasPlayerOwner || namedCrewOf(ship).some((id) => actorAt(id)?.hasPlayerOwner);
  return {
    ...ship,
    ...presence(held, user, played),
    played,
    position: token && positionOf(token),
    slot: combatant && slotsOf(combatant).ship,
  };
}

function galleonIn(held: VesselDocuments, actor: GalleonActor, user: User.Implementation): Galleon {
  const galleon = galleonOf(actor);
  const players = playersAboard(actor, galleon);
  const slot = held.combatant && slotsOf(held.combatant).galleon;
  return { ...galleon, ...presence(held, user, players.length > 0), players, slot };
}

function orderOf(combat: BattleDocuments["combat"]): TurnOrder {
  if (!combat) return NOT_STARTED;
  const active = combat.round > 0 ? combat.combatant?.actor?.uuid : null;
  const { begunRound, step } = combat.system.stored;
  return { round: combat.round, active: active ?? null, begunRound, step };
}

/** The GM's choice, or the world's; but always one that the first vessel in the battle, or named, is played under. */
export function rulesetAt({ combat, venue: scope }: BattleDocuments): RulesetId {
  const chosen = combat?.system.stored.ruleset;
  const first = (combat?.combatants.map(({ actor }) => actor) ?? scope.actors.map(actorAt)).find(isVessel);
  return first ? rulesetFor(kindOf(first), chosen, setting("ruleset")) : (chosen ?? setting("ruleset"));
}

/** A plain copy of the documents, with the ruleset's own critical table. */
export function readBattle(documents: BattleDocuments, user: User.Implementation): Battle {
  const { venue: scope, combat } = documents;
  const ruleset = rulesetAt(documents);
  const order = orderOf(combat);
  const all = [...documents.vessels.values()];
  const ships = all.flatMap((held) => (isShip(held.actor) ? shipIn(held, held.actor, user) : []));
  const galleons = all.flatMap((held) => (isGalleon(held.actor) ? galleonIn(held, held.actor, user) : []));
  const vessels = [...ships, ...galleons];
  const { offMap, roller, chaseRolls } = combat?.system.stored ?? DEFAULT_OPTIONS;
  // Every new token is hostile. With no friend for them to be hostile to, each is on its own.
  const named = all.some(({ actor }) => actor.system.stored.side !== "");
  if (!named && !vessels.some(({ side }) => side === "friendly")) for (const one of vessels) one.side = "";
  const people = [...vessels.flatMap(namedCrewOf), ...scope.actors].map(actorAt).filter(isCrew).map(personOf);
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
export function readStored(documents: BattleDocuments): Battle {
  const battle = readBattle(documents, game.user);
  for (const [id, { actor }] of documents.vessels) {
    const vessel = battle[kindOf(actor)][id];
    if (vessel) vessel.side = actor.system.stored.side;
  }
  return battle;
}

/** Makes a change of side start from what is stored, so that undoing it leaves a blank side blank. */
export function asStored({ vessels }: BattleDocuments, changes: readonly Change[]): Change[] {
  return changes.map((change) => {
    const [, id = "", field] = change.path;
    const actor = field === "side" && vessels.get(id)?.actor;
    return actor ? { ...change, before: actor.system.stored.side } : change;
  });
}
