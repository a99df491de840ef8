import type { CombatState } from "./state/vessel.ts";

export interface Ranked {
  id: string;
  slot: Pick<CombatState, "initiative" | "rollOff"> & { tieBreaks?: number[] };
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
