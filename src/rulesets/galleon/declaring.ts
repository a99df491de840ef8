import * as v from "valibot";
import { list } from "../../engine/command.ts";
import { overridable } from "../../engine/context.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import { type BattleContext, defineCommand } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Id, PersonId, VesselId, whole } from "../../engine/state/fields.ts";
import { isUp } from "../../engine/state/person.ts";
import { isInBattle } from "../../engine/state/vessel.ts";
import { actionRefusal } from "./action-refusals.ts";
import { type CrewAction, CrewActionSchema, type DeclaredAction } from "./combat-state.ts";
import { assign, crewCommandRefusal, galleonPosts, handsAboard, postFor, postHeld } from "./crew.ts";
import { type GalleonInBattle, galleonNamed, ownShip, phaseOf } from "./lookup.ts";

export function lockRefusal(context: BattleContext, ship: GalleonInBattle): Refusal | null {
  const phase = phaseOf(context.battle);
  if (phase === "waiting") return refusal("notStarted");
  return phase === "declaring" || ship.slot.declaration.unlocked
    ? null
    : overridable(context, refusal("Galleon.locked"));
}

/** Each person acts once a round, and the helm and each weapon are worked once. */
function clash(a: CrewAction, b: CrewAction): boolean {
  return (a.by !== undefined && a.by === b.by) || (postFor(a) !== "deck" && postFor(a) === postFor(b));
}

export function handsFree(
  battle: Battle,
  ship: GalleonInBattle,
  actions: readonly DeclaredAction[] = ship.slot.declaration.actions,
): number {
  const busy = actions.filter(({ action, status }) => action.by === undefined && status !== "lost");
  return handsAboard(battle, ship) - busy.length;
}

/** Why this cannot be declared, or null. What it clashes with would be replaced. */
export function declarationRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  action: CrewAction,
): Refusal | null {
  // A shot may be declared one step out of range, in the hope that the helm makes it good.
  const refused =
    crewCommandRefusal(context, ship, action) ??
    lockRefusal(context, ship) ??
    actionRefusal(context, ship, action, 1);
  if (refused) return refused;
  const { actions } = ship.slot.declaration;
  const replaced = actions.filter((one) => clash(one.action, action));
  if (replaced.some(({ status }) => status === "done")) return refusal("Galleon.actedAlready");
  if (replaced.some((one) => crewCommandRefusal(context, ship, one.action)))
    return refusal("Galleon.postTaken");
  const rest = actions.filter((one) => !replaced.includes(one));
  const short = action.by === undefined && handsFree(context.battle, ship, rest) < 1;
  return short ? overridable(context, refusal("Galleon.noHands", { ship: ship.name })) : null;
}

/** It adds to what is declared, so that players who declare at once never undo each other. */
export const declare = defineCommand(
  "declare",
  { ship: VesselId, actions: list(CrewActionSchema) },
  (context, command) => {
    const ship = ownShip(context, command.ship);
    const { declaration } = ship.slot;
    for (const action of command.actions) {
      orRefuse(declarationRefusal(context, ship, action));
      const number = (declaration.actions.at(-1)?.number ?? 0) + 1;
      const kept = declaration.actions.filter((one) => !clash(one.action, action));
      declaration.actions = [...kept, { number, status: "pending", action: { ...action } }];
    }
  },
);

export function declaredAs(ship: GalleonInBattle, number: number): DeclaredAction {
  return ship.slot.declaration.actions.find((one) => one.number === number) ?? refuse("Galleon.noSuchAction");
}

export function withdrawalRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  { action, status }: DeclaredAction,
): Refusal | null {
  if (status === "done") return refusal("Galleon.actedAlready");
  return crewCommandRefusal(context, ship, action) ?? lockRefusal(context, ship);
}

export const withdraw = defineCommand(
  "withdraw",
  { ship: VesselId, action: whole(BOUNDS.count) },
  (context, command) => {
    const ship = ownShip(context, command.ship);
    orRefuse(withdrawalRefusal(context, ship, declaredAs(ship, command.action)));
    const { declaration } = ship.slot;
    declaration.actions = declaration.actions.filter(({ number }) => number !== command.action);
  },
);

/** Who must say that they are done: each player, or the ship if no player is able to. */
export function voicesOf({ people }: Battle, ship: GalleonInBattle): string[] {
  const able = ship.players.filter((id) => id === ship.id || (people[id] && isUp(people[id])));
  return able.length > 0 ? able : [ship.id];
}

export function yetToDeclare(battle: Battle, ship: GalleonInBattle): string[] {
  return voicesOf(battle, ship).filter((id) => !ship.slot.declaration.ready.includes(id));
}

/** A player speaks for their own crew; the GM, for everyone. */
export const finishDeclaring = defineCommand(
  "finishDeclaring",
  { ship: VesselId, done: v.optional(v.boolean()) },
  (context, command) => {
    const ship = ownShip(context, command.ship);
    orRefuse(lockRefusal(context, ship));
    const { declaration } = ship.slot;
    const own = voicesOf(context.battle, ship).filter((id) => context.viewer.owns(id));
    if (own.length === 0) refuse("Galleon.notYourCrew", { ship: ship.name });
    const others = declaration.ready.filter((id) => !own.includes(id));
    declaration.ready = command.done === false ? others : [...others, ...own];
  },
);

export const takePost = defineCommand(
  "takePost",
  { ship: VesselId, person: PersonId, post: Id },
  (context, { ship: id, person, post }) => {
    const ship = orRefuse(galleonNamed(context, id));
    orRefuse(crewCommandRefusal(context, ship, { by: person }));
    if (!postHeld(ship, person)) refuse("notAboard", { ship: ship.name });
    if (!galleonPosts(ship).includes(post)) refuse("noSuchWeapon", { ship: ship.name });
    if (isInBattle(ship) && phaseOf(context.battle) !== "waiting") orRefuse(lockRefusal(context, ship));
    const holders = post === "deck" ? [] : (ship.posts[post]?.named ?? []);
    if (holders.some((by) => by in context.battle.people && crewCommandRefusal(context, ship, { by })))
      refuse("Galleon.postTaken");
    assign(ship, person, post);
  },
);
