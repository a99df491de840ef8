import type { Instruction } from "../../ui/clicks.ts";
import { scopeOfCombat, scopeOfShips } from "../store/battle-documents.ts";
import type { BattleScope } from "./entry.ts";
import type { Request } from "./messages.ts";

type Naming = Record<"ship" | "target" | "subject", string> & { ships: string[] } & Record<
    "approaches" | "marks",
    { ship: string }[]
  >;

/** Where an order takes place, from the ships that it names. */
export function scopeOf(order: Instruction, { combat: combatId, scene }: Request): BattleScope {
  const { ship, target, subject, ships = [], approaches = [], marks = [] } = order as Partial<Naming>;
  const others = [...approaches, ...marks].map((one) => one.ship);
  const named = [ship, target, subject, ...ships, ...others].filter((id) => id !== undefined);
  const combat = game.combats.get(combatId ?? "");
  // A ship's own battle outranks the one named, so that nobody can slip out of turn order by naming another.
  const fromTracker = combat && (order.type === "endTurn" || ship === undefined);
  return fromTracker ? { ...scopeOfCombat(combat), actors: named } : scopeOfShips(named, scene);
}
