import type { CombatState } from "../rulesets/3e/state/combat-state.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import type { Battle } from "./state/battle.ts";

export type ShipInBattle = Ship & { slot: CombatState };

export interface Ranked {
  id: string;
  slot: Pick<CombatState, "initiative" | "rollOff"> & Partial<Pick<CombatState, "tieBreaks">>;
}

function compareInTurn(mine: readonly number[] = [], theirs: readonly number[] = []): number {
  for (let index = 0; index < Math.max(mine.length, theirs.length); index++) {
    const difference = (theirs[index] ?? 0) - (mine[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Highest first, then by tie-breaks and the roll-off. Those yet to roll come last, and ids keep the order steady. */
export function compareInitiative({ id, slot }: Ranked, other: Ranked): number {
  if (slot.initiative !== other.slot.initiative)
    return (slot.initiative ?? -Infinity) > (other.slot.initiative ?? -Infinity) ? -1 : 1;
  return (
    compareInTurn(slot.tieBreaks, other.slot.tieBreaks) ||
    compareInTurn(slot.rollOff, other.slot.rollOff) ||
    Number(id > other.id) - Number(id < other.id)
  );
}

/** No command adds a ship or takes one out of the order, so each set of ships is listed once. */
const listed = new WeakMap<Battle["ships"], readonly ShipInBattle[]>();

export function combatants({ ships }: Battle): readonly ShipInBattle[] {
  let list = listed.get(ships);
  if (!list)
    listed.set(
      ships,
      (list = Object.values(ships).filter((ship): ship is ShipInBattle => ship.slot !== null)),
    );
  return list;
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
