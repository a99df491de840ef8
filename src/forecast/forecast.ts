import { applyCommand } from "../engine/apply-command.ts";
import type { Dice } from "../engine/dice/dice.ts";
import { seededDice } from "../engine/dice/seeded.ts";
import { type Battle, isUnderWay } from "../engine/state/battle.ts";
import { sidesLeft } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { VESSEL_KINDS } from "../rulesets/3e/state/constants.ts";
import { nextOrders } from "../rulesets/autopilots.ts";
import { contextOf } from "../rulesets/index.ts";
import { forecastStart } from "./forecast-start.ts";
import { type Forecast, MOST_ROUNDS, Tally } from "./tally.ts";

/** Plays a battle in place until one side is left, or for as many more rounds as the limit allows. */
function playOut(battle: Battle, dice: Dice): void {
  const context = contextOf(battle, GM);
  if (!isUnderWay(battle)) applyCommand(context, { type: "start" }, dice);
  const last = battle.order.round + MOST_ROUNDS;
  while (battle.order.round < last && sidesLeft(battle).length > 1) {
    for (const command of nextOrders(context)) applyCommand(context, command, dice);
  }
}

/** No command changes a weapon, so every copy shares them. */
function copier(battle: Battle): () => Battle {
  const shared = new Set<unknown>(
    [...Object.values(battle.ships), ...Object.values(battle.galleons)].map(({ weapons }) => weapons),
  );
  const stored = JSON.stringify(battle, (_, value: unknown) => (shared.has(value) ? {} : value));
  return () => {
    const copy = JSON.parse(stored) as Battle;
    for (const kind of VESSEL_KINDS) {
      for (const [id, vessel] of Object.entries(copy[kind]) as [string, { weapons: object }][])
        vessel.weapons = battle[kind][id]?.weapons ?? {};
    }
    return copy;
  };
}

/** Plays the battle many times on autopilot. The same battle, runs and seed give the same forecast. */
export function forecast(
  battle: Battle,
  runs: number,
  seed: number,
  onRun?: (done: number) => void,
): Forecast {
  const opening = forecastStart(battle);
  const fresh = copier(opening);
  const dice = seededDice(seed);
  const tally = new Tally(opening);
  for (let run = 1; run <= runs; run++) {
    const copy = fresh();
    playOut(copy, dice);
    tally.add(copy);
    onRun?.(run);
  }
  return { ...tally.result(), seed };
}
