// Reads a battle's documents as plain data.
import { secondsBefore } from "../../engine/context.ts";
import type { Change } from "../../engine/history/changes.ts";
import { memoizeByContent } from "../../engine/memoize.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { BattleContext, Ruleset, VesselKind } from "../../engine/ruleset.ts";
import {
  byId,
  type Collections,
  findVessel,
  NOT_STARTED,
  type TurnOrder,
  type World,
} from "../../engine/state/battle.ts";
import { type CombatState, namedCrewOf, type Vessel } from "../../engine/state/vessel.ts";
import { knowsFigures, type Viewer } from "../../engine/viewer.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { type StoredBattle, valuesOf } from "../data/documents.ts";
import { host } from "../host.ts";
import { setting, worldOptions } from "../settings.ts";
import { sceneTerrain } from "../terrain/regions.ts";
import {
  actorAt,
  crewed,
  crewOf,
  isVessel,
  kindOf,
  peopleAt,
  sharedVesselOf,
  type VesselActor,
} from "./actors.ts";
import {
  type BattleDocuments,
  battleStateOf,
  combatantOf,
  combatOf,
  combatStateOf,
  isPlayed,
  isPrizeInSight,
  type VesselDocuments,
} from "./battle-documents.ts";
import { positionOf } from "./placement.ts";

/** `known` are Actors that are already in hand, which saves looking up their UUIDs. */
export function viewerFor(user: User.Implementation, known?: BattleDocuments["vessels"]): Viewer {
  const may = (level: "OWNER" | "OBSERVER") => (id: string) =>
    user.isGM || ((known?.get(id)?.actor ?? actorAt(id))?.testUserPermission(user, level) ?? false);
  return {
    gm: user.isGM,
    openBook: setting("enemies") === "figures",
    owns: may("OWNER"),
    observes: may("OBSERVER"),
  };
}

function playerViewers(): Viewer[] {
  return game.users.filter(({ isGM }) => !isGM).map((user) => viewerFor(user));
}

/** A player speaks through their own crew member, or for the vessel if they own it and have nobody aboard. */
function playersAboard(actor: VesselActor): string[] {
  const players = playerViewers();
  // Sorted, so that the turn to roll does not shift when someone changes post.
  const crew = crewOf(actor).sort();
  const ashore = players.some(({ owns }) => owns(actor.uuid) && !crew.some(owns));
  return [...crew.filter((id) => players.some(({ owns }) => owns(id))), ...(ashore ? [actor.uuid] : [])];
}

/** For a vessel whose sheet names no side: the players' are friends, and the rest go by their tokens. */
function impliedSide({ actor, token }: VesselDocuments, played: boolean): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const { disposition } = token ?? actor.prototypeToken;
  if (played || disposition === FRIENDLY) return "friendly";
  return disposition === HOSTILE ? "hostile" : "";
}

function storedSide(actor: VesselActor): string {
  return String(valueAt(actor._source, ["system", "side"]));
}

const knownSlots = memoizeByContent<CombatState>();

function slotOf(combatant: Combatant.Implementation, kind: VesselKind): CombatState {
  const { _source, initiative, isDefeated } = combatant;
  return knownSlots(
    combatant,
    [_source, initiative, isDefeated, kind.key],
    () => valuesOf(RULESETS.combatStateFields(kind), combatStateOf(combatant)) as CombatState,
  );
}

function readVessel(held: VesselDocuments, user: User.Implementation): Vessel {
  const { actor, token, combatant } = held;
  const played = isPlayed(actor);
  const vessel = sharedVesselOf(actor, {
    position: token && positionOf(token),
    played,
    players: () => playersAboard(actor),
  });
  return {
    ...vessel,
    name: token?.name || actor.name,
    side: vessel.side || impliedSide(held, played),
    hidden:
      token || combatant
        ? !!(token?.hidden || combatant?.hidden)
        : !actor.testUserPermission(user, "LIMITED") && !isPrizeInSight(actor),
    slot: combatant && slotOf(combatant, kindOf(actor)),
  };
}

function turnOrderOf(combat: Combat.Implementation | null): TurnOrder {
  if (!combat) return NOT_STARTED;
  const active = combat.round > 0 ? combat.combatant?.actor?.uuid : null;
  const { begunRound, step } = battleStateOf(combat);
  return { round: combat.round, active: active ?? null, begunRound, step };
}

/** The GM's choice, or the world's; but always rules that the first vessel in the battle, or named, is played under. */
export function rulesOf({ combat, scope }: Pick<BattleDocuments, "combat" | "scope">): Ruleset {
  const chosen = combat && battleStateOf(combat).ruleset;
  const first = combat
    ? combat.combatants.find(({ actor }) => isVessel(actor))?.actor
    : scope.actors.map(actorAt).find(isVessel);
  return isVessel(first)
    ? RULESETS.playedWith(kindOf(first), chosen, setting("ruleset"))
    : RULESETS.get(chosen ?? setting("ruleset"));
}

/** The rules by which one vessel is edited and shown. */
export function rulesFor(actor: VesselActor): Ruleset {
  const combat = combatOf(actor.uuid);
  return RULESETS.playedWith(kindOf(actor), combat && battleStateOf(combat).ruleset, setting("ruleset"));
}

function ownOptions(state: StoredBattle): object {
  const house = RULESETS.houseOptions
    .map((name) => [name, valueAt(state, [name])])
    .filter(([, chosen]) => chosen !== null);
  return { ...valuesOf(RULESETS.battleOptions, state), ...(Object.fromEntries(house) as object) };
}

/** Whether a vessel's figures are known to a viewer, by its documents alone. */
export function knowsActor(viewer: Viewer, actor: VesselActor): boolean {
  if (knowsFigures(viewer, crewed(actor))) return true;
  const combat = combatOf(actor.uuid);
  const combatant = combat && combatantOf(combat, actor.uuid);
  return !!combatant && knowsFigures(viewer, { ...crewed(actor), slot: combatStateOf(combatant) });
}

function readWorld(): World {
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
  const fighters = game.combats.contents.flatMap((combat) =>
    combat.started ? combat.combatants.contents : [],
  );
  return {
    daySeconds: hoursPerDay * minutesPerHour * secondsPerMinute,
    ...(host.deckFights?.areChosen() && { deckMaps: true }),
    fighting: fighters.flatMap(({ actor, name }) =>
      isVessel(actor) ? { id: actor.uuid, name: name ?? actor.name } : [],
    ),
  };
}

/** The documents as a user finds them, with the ruleset's own critical table. The parts of a vessel are frozen. */
export function readBattle(documents: BattleDocuments, user: User.Implementation = game.user): BattleContext {
  const { scope, combat } = documents;
  const rules = rulesOf(documents);
  const order = turnOrderOf(combat);
  const held = [...documents.vessels.values()];
  const vessels = held.map((one) => readVessel(one, user));

  const collections = RULESETS.kinds.map((kind) => [
    kind.key,
    byId(vessels.filter((_, index) => held[index] && kindOf(held[index].actor) === kind)),
  ]);
  const state = combat && battleStateOf(combat);
  const options = { ...worldOptions(), ...(state && ownOptions(state)) };
  const players = playerViewers();
  const standIns = held.flatMap(
    ({ actor }, index) => kindOf(actor).standIns?.(vessels[index] as Vessel) ?? [],
  );
  const people = peopleAt([...vessels.flatMap(namedCrewOf), ...standIns, ...scope.actors], options).map(
    (person) => (players.some(({ owns }) => owns(person.id)) ? person : { ...person, unowned: true }),
  );
  const battle = {
    ruleset: rules.id,
    options,
    criticalTable: null,
    epoch: game.time.worldTime - secondsBefore(order.round, rules),
    world: readWorld(),
    order,
    selfFlying: state?.selfFlying ?? [],
    terrain: rules.hexFeet === null ? [] : sceneTerrain(documents.scene).terrain,
    ...(Object.fromEntries(collections) as Collections),
    people: byId(people),
  };
  return { battle, rules, viewer: viewerFor(user, documents.vessels) };
}

/** The battle with each side as it is stored, blank or not. `only` leaves out the vessels that it does not list. */
export function readStored(documents: BattleDocuments, only?: readonly string[]): BattleContext {
  const wanted = new Set(only ?? documents.vessels.keys());
  const vessels = new Map([...documents.vessels].filter(([id]) => wanted.has(id)));
  const context = readBattle({ ...documents, vessels });
  for (const [id, { actor }] of vessels)
    Object.assign(findVessel(context.battle, id) ?? {}, { side: storedSide(actor) });
  return context;
}

/** Makes a change of side start from what is stored, so that undoing it leaves a blank side blank. */
export function asStored({ vessels }: BattleDocuments, changes: readonly Change[]): Change[] {
  return changes.map((change) => {
    const [, id = "", field] = change.path;
    const actor = field === "side" && vessels.get(id)?.actor;
    return actor ? { ...change, before: storedSide(actor) } : change;
  });
}
