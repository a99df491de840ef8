// Plays a battle many times on autopilot.
import { applyCommand } from "../engine/apply-command.ts";
import type { Dice } from "../engine/dice/dice.ts";
import { seededDice } from "../engine/dice/seeded.ts";
import { allVessels, type Battle, collectionsOf, isUnderWay } from "../engine/state/battle.ts";
import { sidesLeft, standings } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import { MOST_RUNS } from "./options.ts";
import { addBattle, emptyTally, MOST_ROUNDS, type Tally } from "./tally.ts";

/** Some of a forecast's runs. Each run has its own dice, so the runs can be shared out in any way. */
export interface Batch {
  battle: Battle;
  seed: number;
  from: number;
  runs: number;
}

/** Plays a battle in place until one side is left, or for as many more rounds as the limit allows. Gives the ships that were boarded. */
function playOut(battle: Battle, dice: Dice, tally: Tally): Set<string> {
  const context = RULESETS.context(battle, GM);
  const boarded = new Set<string>();
  if (!isUnderWay(battle)) applyCommand(context, { type: "start" }, dice);
  const last = battle.order.round + MOST_ROUNDS;
  while (battle.order.round < last && sidesLeft(context).length > 1)
    for (const command of AUTOPILOTS.nextTurn(context)) {
      applyCommand(context, command, dice);
      tally.commands++;
      const { ship, target = "" } = command as { ship?: string; target?: string };
      if (RULESETS.traitsOf(command.type).boardsTarget && target !== ship) boarded.add(target);
    }
  return boarded;
}

/** No command changes a weapon or the terrain, so every copy shares them. */
function copier(battle: Battle): () => Battle {
  const shared = new Set<unknown>([battle.terrain, ...allVessels(battle).map(({ weapons }) => weapons)]);
  const stored = JSON.stringify(battle, (_, value: unknown) => (shared.has(value) ? {} : value));
  return () => {
    const copy = JSON.parse(stored) as Battle;
    for (const [key, vessels] of collectionsOf(copy))
      for (const id in vessels) Object.assign(vessels[id] ?? {}, { weapons: battle[key][id]?.weapons });
    return Object.assign(copy, { terrain: battle.terrain });
  };
}

export function playBatch({ battle, seed, from, runs }: Batch): Tally {
  const opening = JSON.parse(JSON.stringify(battle)) as Battle;
  AUTOPILOTS.of(opening).prepareForecast(opening);
  opening.selfFlying = allVessels(opening).map(({ id }) => id);
  const fresh = copier(opening);
  const before = standings(RULESETS.context(opening, GM));
  const tally = emptyTally(before);
  for (let run = from; run < from + runs; run++) {
    const copy = fresh();
    const boarded = playOut(copy, seededDice((Math.imul(seed, MOST_RUNS + 3) + run) | 0), tally);
    addBattle(
      tally,
      before,
      standings(RULESETS.context(copy, GM)),
      copy.order.round - Math.max(1, opening.order.round),
      boarded,
    );
  }
  return tally;
}
