import { commandsCrew, overridable } from "../../../engine/context.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { downRefusal } from "../../../engine/state/person.ts";
import type { Crewman, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { presentAt } from "./posts.ts";

/**
 * Those on deck who have not used this turn's action and whom the viewer commands.
 * One of those who is free may lead the hands, `withHands`.
 * The captain has other work, and so is given only when nobody else is free.
 */
export function freeCrew(context: ShipContext, ship: Ship, withHands = false): Crewman[] | Refusal {
  const { battle, viewer } = context;
  const turn = isUnderWay(battle) ? ship.slot?.turn : undefined;
  const captains = presentAt(battle, ship, "captain").filter(({ hand }) => hand === null);
  const onDeck = [...captains, ...presentAt(battle, ship, "deck")];
  const isFree = ({ ref, hand }: Crewman): boolean =>
    ref.id === null ? (hand ?? 0) >= (turn?.busyHands ?? 0) : !turn?.busyPeople.includes(ref.id);
  const commanded = onDeck.filter(({ ref }) => commandsCrew(context, ship, ref.id));
  if (commanded.length === 0 && !viewer.owns(ship.id)) {
    const down = ship.posts.deck?.named
      .flatMap((id) => battle.people[id] ?? [])
      .find(({ id }) => viewer.owns(id));
    return down ? downRefusal(down) : refusal("notOnDeck", { ship: ship.name });
  }
  const free = commanded.filter(isFree);
  if (free.length > 0) {
    const crew = withHands
      ? onDeck.filter((one) => free.includes(one) || (one.hand !== null && isFree(one)))
      : free;
    const others = crew.filter((one) => !captains.includes(one));
    return others.length > 0 ? others : crew;
  }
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
