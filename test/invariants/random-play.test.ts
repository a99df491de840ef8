// Seeded random play through the referee, with every invariant checked after every step.
// STEPS=100000 makes a long run, from SEED if that is given. SEED=7 alone, with any WANTED that a failure names, plays
// that one game of each ruleset. TRACE=50 prints more of a failure.
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { commandsOf } from "./commands.ts";
import { Game } from "./game.ts";

const { STEPS = 2100, SEED = 1, WANTED } = process.env;
const IS_LONG = "STEPS" in process.env;
const IS_ONE_GAME = "SEED" in process.env && !IS_LONG;
/** A long run goes on past a broken game, so that one run finds several faults. */
const MOST_FAILURES = IS_LONG ? 100 : 1;
/** How many more games may be played in search of the commands that have not come up. */
const MOST_SEARCHES = 20;

test.each(RULESETS.ids)(
  "random play of %s keeps every invariant, and plays every command",
  { timeout: 240_000 + 100 * Number(STEPS) },
  async (ruleset) => {
    if (IS_ONE_GAME) return new Game(ruleset, Number(SEED), WANTED?.split(",")).play();
    const unplayed = new Set([...commandsOf(ruleset), "autopilot", "undo", "rewind", "amend"]);
    const failures: string[] = [];
    let [seed, steps] = [Number(SEED), 0];
    async function playGame(wanted: string[] = []) {
      const game = new Game(ruleset, seed++, wanted);
      await game.play().catch(({ message }) => failures.push(message));
      steps += game.steps;
      for (const type of game.played.keys()) unplayed.delete(type);
    }

    while (steps * RULESETS.ids.length < Number(STEPS) && failures.length < MOST_FAILURES) await playGame();
    for (let search = 0; search < MOST_SEARCHES && unplayed.size > 0 && failures.length === 0; search++)
      await playGame([...unplayed]);
    if (IS_LONG) console.log(`${ruleset}: ${steps} steps`);
    if (failures.length > 0) expect.unreachable(`\n${failures.join("\n\n")}`);
    expect([...unplayed], "never carried out").toEqual([]);
  },
);
