import { diceOf, record } from "../../../engine/context.ts";
import { rollD20, SAVES, succeeds, sum } from "../../../engine/dice/d20.ts";
import type { EventDetails } from "../../../engine/events.ts";
import { foulAir } from "../campaign/stores.ts";
import { boostsOn, useBoost } from "../crew-actions/boosts.ts";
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
  const modifiers = [
    ...(isSave ? boostsOn(ship, "saves") : []),
    ...foulAir(ship),
    ...(trial.reason === "rubble" || trial.reason === "asteroid" ? boostsOn(ship, "watch") : []),
    ...(trial.reason === "rubble" ? useBoost(ship, "command", "helm") : []),
    ...(trial.reason === "shaken" ? boostsOn(ship, "brace") : []),
    ...(trial.reason === "mend" || trial.reason === "grapple" ? useBoost(ship, "command", "deck") : []),
  ];
  const dice = diceOf(context, ship);
  const rolls = crew.map((one) => {
    const roll = rollD20(one.bonuses[trial.test] + sum(modifiers), dice, isSave ? "save" : "check");
    const passed = isSave ? succeeds(roll, trial.dc) : roll.total >= trial.dc;
    return { face: roll.face, total: roll.total, by: one.ref, passed };
  });
  record(context, "checks", ship, { rolls, ...trial, ...(modifiers.length > 0 && { modifiers }) });
  return crew.filter((_, index) => !rolls[index]?.passed);
}
