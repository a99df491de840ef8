import { enact } from "../battle/enact.ts";
import { situationOf } from "../battle/rulesets.ts";
import { type Battle, isUnderWay } from "../battle/state/battle.ts";
import { GM } from "../battle/viewer.ts";
import type { Dice } from "../rules/dice.ts";
import { seededDice } from "../rules/seeded-dice.ts";
import { nextOrders } from "./autopilot.ts";
import { sidesLeft, withoutCharacters } from "./standing.ts";
import { type Forecast, MOST_ROUNDS, Tally } from "./tally.ts";

/** Plays a battle in place until one side is left, or for as many more rounds as the limit allows. */
export function playOut(battle: Battle, dice: Dice): void {
  const situation = situationOf(battle, GM);
  if (!isUnderWay(battle)) enact(situation, { type: "start" }, dice);
  const last = battle.order.round + MOST_ROUNDS;
  while (battle.order.round < last && sidesLeft(battle).length > 1) {
    for (const command of nextOrders(situation)) enact(situation, command, dice);
  }
}

/** Plays the battle many times on autopilot. The same battle, runs and seed give the same forecast. */
export function forecast(
  battle: Battle,
  runs: number,
  seed: number,
  onRun?: (done: number) => void,
): Forecast {
  const opening = withoutCharacters(battle);
  const stored = JSON.stringify(opening);
  const dice = seededDice(seed);
  const tally = new Tally(opening);
  for (let run = 1; run <= runs; run++) {
    const copy = JSON.parse(stored) as Battle;
    playOut(copy, dice);
    tally.add(copy);
    onRun?.(run);
  }
  return { ...tally.result(), seed };
}
