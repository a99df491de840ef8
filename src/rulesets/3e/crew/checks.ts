import { record } from "../../../engine/context.ts";
import { rollD20, SAVES, succeeds } from "../../../engine/dice/d20.ts";
import type { EventDetails } from "../../../engine/events.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Crewman } from "./crewman.ts";

type Test = Omit<EventDetails["checks"], "rolls">;

/** Everyone rolls; returns those who fail. Only saves have automatic 1s and 20s. */
export function thoseWhoFail(
  context: ShipCommandContext,
  ship: Ship,
  crew: readonly Crewman[],
  trial: Test,
): Crewman[] {
  if (crew.length === 0) return [];
  const isSave = SAVES.some((save) => save === trial.test);
  const rolls = crew.map((one) => {
    const roll = rollD20(one.bonuses[trial.test], context.dice, isSave ? "save" : "check");
    return { ...roll, by: one.ref, passed: isSave ? succeeds(roll, trial.dc) : roll.total >= trial.dc };
  });
  record(context, "checks", ship, { ...trial, rolls });
  return crew.filter((_, index) => !rolls[index]?.passed);
}
