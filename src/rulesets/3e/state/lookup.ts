import { orNotInBattle, visibleVessel } from "../../../engine/context.ts";
import { orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { BattleContext } from "../../../engine/ruleset.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { areEnemies, type InBattle, inBattle } from "../../../engine/state/vessel.ts";
import { compareInitiative } from "../../../engine/turn-order.ts";
import { CONDITIONS } from "./conditions.ts";
import type { Capability } from "./constants.ts";
import type { Ship } from "./ship.ts";

export type ShipInBattle = InBattle<Ship>;

export function combatants({ ships }: Battle): readonly ShipInBattle[] {
  return inBattle(ships);
}

export function shipNamed({ battle, viewer }: BattleContext, id: string): Ship {
  return orRefuse(visibleVessel(battle.ships, viewer, id));
}

export function combatantNamed(context: BattleContext, id: string): ShipInBattle {
  return orRefuse(orNotInBattle(shipNamed(context, id)));
}

export function isWrecked(ship: Ship): boolean {
  return ship.hull.value <= 0;
}

/** Wrecked, fled, or marked defeated by the GM. */
export function isOut(ship: Ship): boolean {
  return isWrecked(ship) || ship.slot?.defeated === true;
}

/** Whether a ship has left the battle. A wreck or a ship that has surrendered is out of it, but still within reach. */
export function hasLeft(ship: Ship): boolean {
  return isOut(ship) && !isWrecked(ship) && !ship.slot?.surrendered;
}

/** Whether another ship is an enemy that is still fighting and is not hidden. */
export function isOpenEnemy(ship: Ship, other: Ship): boolean {
  return areEnemies(ship, other) && !isOut(other) && !other.hidden;
}

export function orderOfBattle(battle: Battle): ShipInBattle[] {
  return combatants(battle).toSorted(compareInitiative);
}

/** The first in the order of those who qualify, found without sorting a fleet. */
export function firstInOrder(
  battle: Battle,
  qualifies: (ship: ShipInBattle) => boolean,
): ShipInBattle | undefined {
  let first: ShipInBattle | undefined;
  for (const ship of combatants(battle))
    if ((!first || compareInitiative(ship, first) < 0) && qualifies(ship)) first = ship;
  return first;
}

/** A creature has no deck, crew, helm or rigging, so it lacks every capability that is not listed here. */
const CREATURE_CAPABILITIES: readonly Capability[] = ["move"];

/** The key of the refusal that stops a ship from doing something, if any does. */
function barOn({ creature, conditions }: Ship, capability: Capability): string | undefined {
  if (creature && !CREATURE_CAPABILITIES.includes(capability)) return "isCreature";
  if (capability === "carryCrew" || capability === "useHelm") return undefined;
  for (const { kind } of Object.values(conditions)) {
    const bar = CONDITIONS[kind].bars?.[capability];
    if (bar) return bar;
  }
  return undefined;
}

export function can(ship: Ship, capability: Capability): boolean {
  return !barOn(ship, capability);
}

export function capabilityRefusal(ship: Ship, capability: Capability): Refusal | null {
  const bar = barOn(ship, capability);
  return bar ? refusal(bar, { ship: ship.name }) : null;
}

/** Whether it has a prize crew aboard, and has not been taken again since. */
export function isKept({ disposal, prizeOf }: Ship): boolean {
  return disposal === "kept" && prizeOf === null;
}
