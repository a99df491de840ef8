import fc from "fast-check";
import type { Command } from "../../src/engine/command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import type { Outcome } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { GM } from "../../src/engine/viewer.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { anyCommand as anyGalleonCommand, OPENING } from "../rulesets/galleon/random.ts";
import { resolve } from "./engine.ts";
import { ACTIVE, anyBattle, anyCommand } from "./random-battles.ts";
import { RARE_GAMES } from "./rare-events.ts";

export interface Game {
  opening: Battle;
  commands: Command[];
  seed: number;
}

export interface Played {
  before: Battle;
  command: Command;
  outcome: Outcome;
}

export function anyGame(ruleset: Battle["ruleset"]): fc.Arbitrary<Game> {
  const [opening, command] =
    ruleset === "galleon"
      ? [fc.constant(OPENING), anyGalleonCommand]
      : [anyBattle(ruleset), anyCommand(ruleset)];
  return fc.record({
    opening,
    commands: fc.array(command, { minLength: 80, maxLength: 80 }),
    seed: fc.nat(),
  });
}

/** Plays the commands as the GM, and gives those that were not refused. */
export function playOut({ opening, commands, seed }: Game) {
  const dice = seededDice(seed);
  const [first] = Object.keys({ ...opening.ships, ...opening.galleons });
  const plays: Played[] = [];
  for (const order of commands) {
    const before = plays.at(-1)?.outcome.battle ?? opening;
    const command =
      "ship" in order && order.ship === ACTIVE
        ? { ...order, ship: before.order.active ?? first }
        : { ...order };
    if ("who" in command && command.type !== "cross" && !command.override && before.order.step) {
      Object.assign(command, { ship: before.order.step.ship, who: before.order.step.who });
    }
    const outcome = resolve(before, command, dice, GM);
    if (!isRefusal(outcome)) plays.push({ before, command, outcome });
  }
  return plays;
}

const ANY_GAMES = RULESETS.ids.map(anyGame);

/** A random game of each ruleset, and the scripted games with this seed's dice. */
export function seededGames(seed: number): Game[] {
  const random = ANY_GAMES.flatMap((game) => fc.sample(game, { seed, numRuns: 1, unbiased: true }));
  return [...random, ...RARE_GAMES.map((game) => ({ ...game, seed }))];
}

const MOST_SEEDS = 60;

/**
 * Plays seeded games of all three rulesets, random and scripted, until each of the event types has come up
 * `times` times. `missing` lists those that still had not, after many games.
 */
export function playUntilSeen(types: readonly string[], times = 1) {
  const counts = new Map<string, number>();
  const missing = () => types.filter((type) => (counts.get(type) ?? 0) < times);
  const plays: Played[] = [];
  for (let seed = 1; seed <= MOST_SEEDS && missing().length > 0; seed++) {
    for (const play of seededGames(seed).flatMap(playOut)) {
      plays.push(play);
      for (const { type } of play.outcome.events) counts.set(type, (counts.get(type) ?? 0) + 1);
    }
  }
  return { plays, missing: missing() };
}
