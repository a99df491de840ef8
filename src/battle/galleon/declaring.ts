import type { CommandOf } from "../commands.ts";
import { byTheRules, type Play, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import type { Battle } from "../state/battle.ts";
import { assign, commandRefusal, galleonPosts, handsAboard, isUp, postFor, postHeld } from "./crew.ts";
import { type Engaged, galleonNamed, isEngaged, ownShip, phaseOf } from "./fleet.ts";
import { obstacleTo } from "./obstacles.ts";
import type { Action, Declared } from "./slot.ts";

export function lockRefusal(situation: Situation, ship: Engaged): Refusal | null {
  const phase = phaseOf(situation.battle);
  if (phase === "waiting") return refusal("notStarted");
  return phase === "declaring" || ship.slot.declaration.unlocked
    ? null
    : byTheRules(situation, refusal("Galleon.locked"));
}

/** Each person acts once a round, and the helm and each weapon are worked once. */
function clash(a: Action, b: Action): boolean {
  return (a.by !== undefined && a.by === b.by) || (postFor(a) !== "deck" && postFor(a) === postFor(b));
}

export function handsFree(
  battle: Battle,
  ship: Engaged,
  actions: readonly Declared[] = ship.slot.declaration.actions,
): number {
  const busy = actions.filter(({ action, status }) => action.by === undefined && status !== "lost");
  return handsAboard(battle, ship) - busy.length;
}

/** Why this cannot be declared, or null. What it clashes with would be replaced. */
export function declarationRefusal(situation: Situation, ship: Engaged, action: Action): Refusal | null {
  // A shot may be declared one step out of range, in the hope that the helm makes it good.
  const refused =
    commandRefusal(situation, ship, action) ??
    lockRefusal(situation, ship) ??
    obstacleTo(situation, ship, action, 1);
  if (refused) return refused;
  const { actions } = ship.slot.declaration;
  const replaced = actions.filter((one) => clash(one.action, action));
  if (replaced.some(({ status }) => status === "done")) return refusal("Galleon.actedAlready");
  if (replaced.some((one) => commandRefusal(situation, ship, one.action)))
    return refusal("Galleon.postTaken");
  const rest = actions.filter((one) => !replaced.includes(one));
  const short = action.by === undefined && handsFree(situation.battle, ship, rest) < 1;
  return short ? byTheRules(situation, refusal("Galleon.noHands", { ship: ship.name })) : null;
}

/** It adds to what is declared, so that players who declare at once never undo each other. */
export function declare(play: Play, command: CommandOf<"declare">): void {
  const ship = ownShip(play, command.ship);
  const { declaration } = ship.slot;
  for (const action of command.actions) {
    insist(declarationRefusal(play, ship, action));
    const number = (declaration.actions.at(-1)?.number ?? 0) + 1;
    const kept = declaration.actions.filter((one) => !clash(one.action, action));
    declaration.actions = [...kept, { number, status: "pending", action: { ...action } }];
  }
}

export function declaredAs(ship: Engaged, number: number): Declared {
  return ship.slot.declaration.actions.find((one) => one.number === number) ?? refuse("Galleon.noSuchAction");
}

export function withdrawalRefusal(
  situation: Situation,
  ship: Engaged,
  { action, status }: Declared,
): Refusal | null {
  if (status === "done") return refusal("Galleon.actedAlready");
  return commandRefusal(situation, ship, action) ?? lockRefusal(situation, ship);
}

export function withdraw(play: Play, command: CommandOf<"withdraw">): void {
  const ship = ownShip(play, command.ship);
  insist(withdrawalRefusal(play, ship, declaredAs(ship, command.action)));
  const { declaration } = ship.slot;
  declaration.actions = declaration.actions.filter(({ number }) => number !== command.action);
}

/** Who must say that they are done: each player, or the ship if no player is able to. */
export function voicesOf({ people }: Battle, ship: Engaged): string[] {
  const able = ship.players.filter((id) => id === ship.id || (people[id] && isUp(people[id])));
  return able.length > 0 ? able : [ship.id];
}

export function yetToDeclare(battle: Battle, ship: Engaged): string[] {
  return voicesOf(battle, ship).filter((id) => !ship.slot.declaration.ready.includes(id));
}

/** A player speaks for their own crew; the GM, for everyone. */
export function finishDeclaring(play: Play, command: CommandOf<"finishDeclaring">): void {
  const ship = ownShip(play, command.ship);
  insist(lockRefusal(play, ship));
  const { declaration } = ship.slot;
  const own = voicesOf(play.battle, ship).filter((id) => play.viewer.owns(id));
  if (own.length === 0) refuse("Galleon.notYourCrew", { ship: ship.name });
  const others = declaration.ready.filter((id) => !own.includes(id));
  declaration.ready = command.done === false ? others : [...others, ...own];
}

export function takePost(play: Play, { ship: id, person, post }: CommandOf<"takePost">): void {
  const ship = insist(galleonNamed(play, id));
  insist(commandRefusal(play, ship, { by: person }));
  if (!postHeld(ship, person)) refuse("notAboard", { ship: ship.name });
  if (!galleonPosts(ship).includes(post)) refuse("noSuchWeapon", { ship: ship.name });
  if (isEngaged(ship) && phaseOf(play.battle) !== "waiting") insist(lockRefusal(play, ship));
  const holders = post === "deck" ? [] : (ship.posts[post]?.named ?? []);
  if (holders.some((by) => by in play.battle.people && commandRefusal(play, ship, { by })))
    refuse("Galleon.postTaken");
  assign(ship, person, post);
}
