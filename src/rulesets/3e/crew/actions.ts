import { overridable } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Crewman } from "./crewman.ts";
import { presentAt } from "./posts.ts";

/**
 * Those on deck who have not used this turn's action and whom the viewer commands:
 * all of them for the ship's owner, and otherwise only the viewer's own.
 */
export function freeCrew(context: ShipContext, ship: Ship): Crewman[] | Refusal {
  const { battle, viewer } = context;
  const turn = isUnderWay(battle) ? ship.slot?.turn : undefined;
  const commanded = presentAt(battle, ship, "deck").filter(
    ({ ref }) => viewer.owns(ship.id) || (ref.id !== null && viewer.owns(ref.id)),
  );
  if (commanded.length === 0 && !viewer.owns(ship.id)) return refusal("notOnDeck", { ship: ship.name });
  const free = commanded.filter(({ ref, hand }) =>
    ref.id === null ? (hand ?? 0) >= (turn?.busyHands ?? 0) : !turn?.busyPeople.includes(ref.id),
  );
  if (free.length > 0) return free;
  const refused = refusal("nobodyFree", { ship: ship.name });
  return commanded.length > 0 ? (overridable(context, refused) ?? commanded) : refused;
}

export function spendActions({ battle }: ShipContext, ship: Ship, crew: readonly Crewman[]): void {
  if (!ship.slot || !isUnderWay(battle)) return;
  for (const { ref } of crew) {
    if (ref.id === null) ship.slot.turn.busyHands++;
    else ship.slot.turn.busyPeople.push(ref.id);
  }
}

export function hasTried({ battle }: ShipContext, ship: Ship, attempt: string): boolean {
  return isUnderWay(battle) && (ship.slot?.turn.tried.includes(attempt) ?? false);
}

export function noteAttempt({ battle }: ShipContext, ship: Ship, attempt: string): void {
  if (isUnderWay(battle)) ship.slot?.turn.tried.push(attempt);
}
