import type { D20 } from "../d20.ts";

export const TASK_DC = {
  activate: 10,
  dock: 13,
  "dock-larger": 15,
  "dock-equal": 18,
  "dock-smaller": 20,
  "bear-one": 15,
  "bear-two": 20,
  limited: 20,
  confined: 23,
  twisty: 25,
} as const;
export type Task = keyof typeof TASK_DC;
export const TASKS = Object.keys(TASK_DC) as Task[];

/** How many weapons a task brings to bear. */
export const WEAPONS_BORNE: Partial<Record<Task, number>> = { "bear-one": 1, "bear-two": 2 };

/** For a pilot who flees nothing special, death or slavery, or a horrific death. */
export const DESPERATIONS = [0, 2, 4] as const;

/** The SR that a pursuit roll adds for the round: 1 for a win, 2 by five or more, and 1 either way for a 20 or a 1. */
export function pursuitBonus(own: D20, other: D20): number {
  const margin = own.total - other.total;
  const won = margin >= 5 ? 2 : Number(margin > 0);
  return won + Number(own.face === 20) - Number(own.face === 1);
}

/** A contested round tires a pilot as ten ordinary ones do, and a desperate pilot twice that. */
export function pursuitStrain(desperate: boolean): number {
  return desperate ? 120 : 60;
}
