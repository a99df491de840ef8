import { enact } from "../battle/enact.ts";
import { situationOf } from "../battle/rulesets.ts";
import { type Battle, isUnderWay } from "../battle/state/battle.ts";
import { VESSEL_KINDS } from "../battle/state/kinds.ts";
import { GM } from "../battle/viewer.ts";
import type { Dice } from "../rules/dice.ts";
import { seededDice } from "../rules/seeded-dice.ts";
import { nextOrders } from "./autopilot.ts";
import { forecastOpening } from "./opening.ts";
import { sidesLeft } from "./standing.ts";
import { type Forecast, MOST_ROUNDS, Tally } from "./tally.ts";

/** Plays a battle in place until one side is left, or for as many more rounds as the limit allows. */
function playOut(battle: Battle, dice: Dice): void {
  const situation = situationOf(battle, GM);
  if (!isUnderWay(battle)) enact(situation, { type: "start" }, dice);
  const last = battle.order.round + MOST_ROUNDS;
  while (battle.order.round < last && sidesLeft(battle).length > 1) {
    for (const command of nextOrders(situation)) enact(situation, command, dice);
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
  const opening = forecastOpening(battle);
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
