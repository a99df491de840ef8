// Seeded random play through the referee, with every invariant checked after every step.
// STEPS=100000 makes a long run, from SEED if that is given. SEED=7 alone plays that one game of each ruleset,
// and TRACE=50 prints more of a failure.
import { expect, test } from "vitest";
import { RULESETS } from "../../src/rulesets/index.ts";
import { commandsOf } from "./commands.ts";
import { Game } from "./game.ts";

const { STEPS = 2400, SEED = 1 } = process.env;
const ONE_GAME = "SEED" in process.env && !process.env.STEPS;
/** A long run goes on past a broken game, so that one run finds several faults. */
const MOST_FAILURES = process.env.STEPS ? 100 : 1;

test.each(RULESETS.ids)(
  "random play of %s keeps every invariant, and plays every command",
  { timeout: 240_000 + 100 * Number(STEPS) },
  async (ruleset) => {
    const [played, failures] = [new Set<string>(), [] as string[]];
    let steps = 0;
    for (let seed = Number(SEED); steps * RULESETS.ids.length < Number(STEPS); seed++) {
      const game = new Game(ruleset, seed);
      await game
        .play()
        .catch((error) => failures.push(ONE_GAME ? `${error.message}\n${error.cause.stack}` : error.message));
      steps += game.steps;
      for (const type of game.played.keys()) played.add(type);
      if (ONE_GAME || failures.length >= MOST_FAILURES) break;
    }
    if (process.env.STEPS) console.log(`${ruleset}: ${steps} steps`);
    if (failures.length > 0) expect.unreachable(`\n${failures.join("\n\n")}`);
    const all = ONE_GAME ? [] : [...commandsOf(ruleset), "autopilot", "undo", "rewind", "amend"];
    expect(
      all.filter((type) => !played.has(type)),
      "never carried out",
    ).toEqual([]);
  },
);
