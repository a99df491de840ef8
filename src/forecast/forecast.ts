import { applyCommand } from "../engine/apply-command.ts";
import type { Dice } from "../engine/dice/dice.ts";
import { seededDice } from "../engine/dice/seeded.ts";
import { allVessels, type Battle, collectionsOf, isUnderWay } from "../engine/state/battle.ts";
import { sidesLeft } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import { type Forecast, MOST_ROUNDS, Tally } from "./tally.ts";

/** Plays a battle in place until one side is left, or for as many more rounds as the limit allows. */
function playOut(battle: Battle, dice: Dice): void {
  const context = RULESETS.context(battle, GM);
  if (!isUnderWay(battle)) applyCommand(context, { type: "start" }, dice);
  const last = battle.order.round + MOST_ROUNDS;
  while (battle.order.round < last && sidesLeft(context).length > 1) {
    for (const command of AUTOPILOTS.nextTurn(context)) applyCommand(context, command, dice);
  }
}

/** No command changes a weapon, so every copy shares them. */
function copier(battle: Battle): () => Battle {
  const shared = new Set<unknown>(allVessels(battle).map(({ weapons }) => weapons));
  const stored = JSON.stringify(battle, (_, value: unknown) => (shared.has(value) ? {} : value));
  return () => {
    const copy = JSON.parse(stored) as Battle;
    for (const [key, vessels] of collectionsOf(copy))
      for (const id in vessels) Object.assign(vessels[id] ?? {}, { weapons: battle[key][id]?.weapons });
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
  const opening = JSON.parse(JSON.stringify(battle)) as Battle;
  AUTOPILOTS.of(opening).prepareForecast(opening);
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
