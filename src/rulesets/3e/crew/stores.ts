// What a ship's purse, air and food come to, and what their lack does to its crew.
import { sumBy } from "es-toolkit";
import type { Battle } from "../../../engine/state/battle.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { CREW_GRADES, type CrewGrade } from "../state/constants.ts";
import type { Ship } from "../state/ship.ts";

const AIR_PER_TON = 120;

/** The nameless hands still standing. */
export function handsAboard({ posts }: Ship): number {
  return sumBy(Object.values(posts), ({ hands }) => hands);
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

/** A crew with no food is one grade worse. */
export function gradeOf({ hands, stores }: Ship): CrewGrade {
  return stores.food === 0 ? (CREW_GRADES[CREW_GRADES.indexOf(hands.grade) - 1] ?? hands.grade) : hands.grade;
}
