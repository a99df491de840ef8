import { delay, mean, sum } from "es-toolkit";
import { expect, test } from "vitest";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import { findEncounters } from "../../src/forecast/encounter/encounters.ts";
import { asPlayed, partyOnly } from "../../src/forecast/encounter/set-up.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";
import { monster } from "../support/fleet.ts";
import { Table } from "../support/table.ts";
import { sample } from "./samples.ts";

const stock = [...readLibrary(ROOT).vessels.ships.values()];
const { battle, rules } = sample("mirror").context;
const own = Object.values(battle.ships).filter(({ side }) => side === "Blue");
const party = partyOnly(
  battle,
  rules,
  own.map((ship) => asPlayed(rules.vessel, ship)),
);

async function find(terms, players, watcher = {}) {
  const usual = { chance: 65, enemy: "any", sailors: "", field: null, offers: 1, seed: 1, enemySide: "Foes" };
  // oxlint-disable-next-line typescript/no-explicit-any -- either offers or a refusal
  return (await findEncounters({ party, stock, ...usual, ...terms }, players, watcher)) as any;
}

/** A made-up game whose true odds are known: a party is as good as some tons, and a crew's grade is worth a little. */
function tonnageGame(partyTons: number, commandsEach = 50) {
  const oddsAgainst = (ships) => {
    const enemies = ships.filter(({ side }) => side === "Foes");
    const grade = ["green", "average", "trained", "crack"].indexOf(enemies[0].hands.grade);
    return 1 / (1 + ((sum(enemies.map(({ tons }) => tons)) * 1.06 ** grade) / partyTons) ** 4);
  };
  const game = {
    runs: 0,
    oddsAgainst,
    async play({ battle: { ships }, seed, from, runs }) {
      const odds = oddsAgainst(Object.values(ships));
      const rolls = Array.from({ length: runs }, (_, run) =>
        seededDice(seed * 100_003 + from + run)(1000, "choice"),
      );
      game.runs += runs;
      const wins = [rolls.filter((roll) => roll <= 1000 * odds).length];
      return { runs, commands: runs * commandsEach, wins, rounds: [runs], losses: [] };
    },
  };
  return game;
}

test("nine offers in ten are within 10 points of the true odds, from fewer than 365 battles on average", async () => {
  const [misses, battles] = [[], []];
  for (const partyTons of [25, 50, 90, 160, 300])
    for (const chance of [25, 50, 65, 85]) {
      const game = tonnageGame(partyTons);
      const [{ file }] = await find({ chance, seed: partyTons + chance }, [game.play]);
      misses.push(Math.abs(100 * game.oddsAgainst(file.ships) - chance));
      battles.push(game.runs);
    }
  expect(misses.filter((miss) => miss > 10).length).toBeLessThanOrEqual(2);
  expect(mean(battles)).toBeLessThan(365);
});

test("a party that nothing can match gets the nearest force, marked as wide", async () => {
  const [{ fit }] = await find({}, [tonnageGame(1e6).play]);
  expect(fit).toBe("wide");
});

test("where each battle is very long, few are played, and the offer does not claim to be near", async () => {
  const game = tonnageGame(50, 4000);
  const [{ fit }] = await find({}, [game.play]);
  expect(game.runs).toBeLessThanOrEqual(60);
  expect(fit).not.toBe("near");
});

test("each offer is shown as it is found, has its own leader, and is kept by a stop", async () => {
  const game = tonnageGame(50);
  const all = await find({ offers: 3 }, [game.play]);
  expect(new Set(all.map(({ force }) => force.vessels[0])).size).toBe(3);
  const [stopper, again] = [new AbortController(), tonnageGame(50)];
  const stopped = await find({ offers: 3 }, [again.play], {
    onOffer: () => stopper.abort(),
    signal: stopper.signal,
  });
  expect(stopped).toEqual(all.slice(0, 1));
  expect(again.runs).toBeLessThan(game.runs);
});

test("a seed gives the same offer however many players share the battles", async () => {
  const here = async (batch) => playBatch(batch);
  const late = async (batch) => delay(1).then(() => playBatch(batch));
  const terms = { chance: 97, enemy: "single" };
  expect(await find(terms, [late, here, here])).toEqual(await find(terms, [here]));
});

test("a force can be asked for by who sails it, in any letter case", async () => {
  const offers = await find({ sailors: "elves", offers: 2, enemy: "pack" }, [tonnageGame(150).play]);
  const sailors = offers.flatMap(({ force }) => force.vessels.map(({ sailedBy }) => sailedBy));
  expect(sailors.length).toBeGreaterThanOrEqual(6);
  expect(sailors.filter((names) => !names.includes("Elves"))).toEqual([]);
});

test("a monster has no crew to grade, so it is offered as it is", async () => {
  const dragon = new Table([monster("dragon")]).ship("dragon");
  const offers = await find({ stock: [dragon], offers: 3 }, [tonnageGame(40).play]);
  expect([...new Set(offers.map(({ force }) => force.grade))]).toEqual([null]);
});
