// What a ship's purse, air and food come to, and what their lack does to its crew.
import type { Modifier } from "../../../engine/dice/d20.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { CREW_GRADES, type CrewGrade } from "../state/constants.ts";
import type { Ship } from "../state/ship.ts";

const AIR_PER_TON = 120;
const FOUL_AIR = -2;
const UNPAID = -2;

const NONE: readonly Modifier[] = [];

/** The nameless hands still standing. */
export function handsAboard({ posts }: Ship): number {
  return Object.values(posts).reduce((count, { hands }) => count + hands, 0);
}

/** Those who breathe and eat. */
export function peopleAboard({ people }: Battle, ship: Ship): number {
  return handsAboard(ship) + namedCrewOf(ship).filter((id) => Object.hasOwn(people, id)).length;
}

export function airCapacityOf({ airCapacity, tons }: Ship): number {
  return airCapacity ?? tons * AIR_PER_TON;
}

/** Air is foul for as long as it was fresh. */
export function airState(ship: Ship): "fresh" | "foul" | "deadly" {
  const air = ship.stores.air ?? 0;
  return air >= 0 ? "fresh" : air >= -airCapacityOf(ship) ? "foul" : "deadly";
}

/** For every d20 that its crew roll. */
export function foulAir({ stores }: Ship): readonly Modifier[] {
  return (stores.air ?? 0) < 0 ? [{ label: "foulAir", value: FOUL_AIR }] : NONE;
}

/** A crew with no food is one grade worse. */
export function gradeOf({ hands, stores }: Ship): CrewGrade {
  return stores.food === 0 ? (CREW_GRADES[CREW_GRADES.indexOf(hands.grade) - 1] ?? hands.grade) : hands.grade;
}

export function unpaid({ wagesOwed }: Ship): readonly Modifier[] {
  return wagesOwed > 0 ? [{ label: "unpaid", value: UNPAID }] : NONE;
}
