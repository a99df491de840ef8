import type { Battle } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import type { Slot } from "../state/slot.ts";

export type Combatant = Ship & { slot: Slot };

export interface Ranked {
  id: string;
  slot: Pick<Slot, "initiative" | "rollOff"> & Partial<Pick<Slot, "tieBreaks">>;
}

/** Highest first, then by tie-breaks and the roll-off. Those yet to roll come last, and ids keep the order steady. */
export function compareInitiative(a: Ranked, b: Ranked): number {
  const first = [a.slot.initiative ?? -Infinity, ...(a.slot.tieBreaks ?? []), ...a.slot.rollOff];
  const second = [b.slot.initiative ?? -Infinity, ...(b.slot.tieBreaks ?? []), ...b.slot.rollOff];
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const [mine, theirs] = [first[index] ?? 0, second[index] ?? 0];
    if (mine !== theirs) return mine > theirs ? -1 : 1;
  }
  return Number(a.id > b.id) - Number(a.id < b.id);
}

export function combatants(battle: Battle): Combatant[] {
  return Object.values(battle.ships).filter((ship): ship is Combatant => ship.slot !== null);
}

export function orderOfBattle(battle: Battle): Combatant[] {
  return combatants(battle).sort(compareInitiative);
}
