import { delay } from "es-toolkit";
import { expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { playBatch } from "../../src/forecast/play.ts";
import { interval } from "../../src/forecast/tally.ts";
import { caveatFor, chancesLine, forecastView } from "../../src/forecast/view.ts";
import { t } from "../../src/ui/english.ts";
import { duel } from "../support/duel.ts";
import { DEFAULT_OPTIONS } from "../support/engine.ts";
import { armed, at, hull } from "../support/fleet.ts";
import { sample, SAMPLES } from "./samples.ts";

const here = async (batch) => playBatch(batch);
const played = (battle, runs, seed, players = [here]) => forecast({ battle, runs, seed }, players);

test("a forecast is the same however many players share it, and in whatever order they finish", async () => {
  const { battle } = sample("mirror");
  const late = async (batch) => {
    await delay(5);
    return playBatch(batch);
  };
  expect(await played(battle, 60, 3, [late, here, here])).toEqual(await played(battle, 60, 3));
});

test("a forecast shows its figures from the first battle on, and one that is stopped is a forecast of fewer runs", async () => {
  const { battle } = sample("mirror");
  const stopper = new AbortController();
  const shown = [];
  let batches = 0;
  const uneven = async (batch) => {
    await delay(batch.from % 2 === 0 ? 5 : 0);
    if (++batches === 6) stopper.abort();
    return playBatch(batch);
  };
  const stopped = await forecast({ battle, runs: 100_000, seed: 3 }, [uneven, uneven], {
    onFigures: (soFar) => shown.push(soFar),
    signal: stopper.signal,
  });
  expect(shown.slice(0, 2).map(({ runs }) => runs)).toEqual([0, 1]);
  expect(chancesLine(t, shown[0])).toBe("Blue: – (0% to 100%) · Red: – (0% to 100%)");
  expect(JSON.stringify(forecastView(t, shown[0]))).not.toMatch(/NaN|null/);
  expect(batches).toBeLessThanOrEqual(7);
  expect(stopped).toEqual(await played(battle, stopped.runs, 3));
});

test.each(["classic", "skill-based", "galleon", "boarding"])(
  "the %s sample is an even fight",
  { tags: ["sweep"] },
  async (name) => {
    const { sides, runs } = await played(sample(name).battle, 150, 1);
    for (const { wins } of sides) expect(Math.abs(wins / runs - 0.5)).toBeLessThanOrEqual(0.15);
  },
);

test("a forecast counts boarding, surrender and flight", async () => {
  const prey = {
    position: at(0, 2, 3),
    helm: { kind: "nonstandard", rating: 1 },
    ...armed("light catapult"),
    posts: { deck: { hands: 1 } },
  } as const;
  const taken = await played(
    duel({ ...armed("light catapult"), posts: { deck: { hands: 20 } } }, prey).battle,
    10,
    1,
  );
  const fled = await played(
    duel({ ...armed("bombard"), helm: prey.helm }, { nonCombatant: true }).battle,
    10,
    1,
  );
  expect([taken.sides[0].wins, taken.ships[1], fled.ships[1]]).toMatchObject([
    10,
    { boarded: 1, taken: 1, fled: 0 },
    { taken: 0, fled: 1 },
  ]);
});

test("the mirror sample splits evenly within sampling error, with under 10% draws", async () => {
  const { sides, draws } = await played(sample("mirror").battle, 200, 1);
  const [red, blue] = sides.map(({ wins }) => wins);
  expect(draws).toBeLessThan(20);
  // Three standard deviations of the difference between two halves.
  expect(Math.abs(red - blue)).toBeLessThan(3 * Math.sqrt(red + blue));
});

test.each(SAMPLES)(
  "a forecast of the %s sample accounts for every run, repeats by its seed, and changes nothing",
  async (name) => {
    const { battle } = sample(name);
    const before = JSON.stringify(battle);
    const result = await played(battle, 8, 7);
    expect(result.sides.reduce((all, { wins }) => all + wins, result.draws)).toBe(8);
    expect(result.rounds.reduce((all, count) => all + count)).toBe(8);
    expect(result.draws).toBeLessThan(4);
    expect(await played(battle, 8, 7)).toEqual(result);
    expect((await played(battle, 8, 8)).ships).not.toEqual(result.ships);
    expect(JSON.stringify(battle)).toBe(before);
  },
);

test("a battle still open after 200 turns is a draw", async () => {
  const hulk = { fearless: true, posts: { helm: { hands: 0 } } };
  const { draws, rounds } = await played(duel(hulk, hulk).battle, 2, 1);
  expect([draws, rounds.length, rounds.at(-1)]).toEqual([2, 200, 2]);
});

test("the losses are those of the battles played", async () => {
  const { sides, ships } = await played(
    duel(armed("heavy catapult"), { ...hull(2), fearless: true, posts: { helm: { hands: 0 } } }).battle,
    10,
    1,
  );
  expect(sides).toMatchObject([
    { name: "wasp", wins: 10 },
    { name: "squid", wins: 0 },
  ]);
  expect(ships).toMatchObject([
    { lost: 0, damage: 0 },
    { lost: 1, fled: 0, damage: 2 },
  ]);
});

test("the interval is Wilson's", async () => {
  expect(interval(50, 100)).toEqual({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(interval(0, 10)).toEqual({ low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
});

test.each([
  ["classic", false, true],
  ["classic", true, false],
  ["galleon", false, false],
])("in %s with heroes %s, that a forecast says it leaves out spells is %s", (ruleset, heroes, saysSo) => {
  expect(caveatFor(t, { ruleset, options: { ...DEFAULT_OPTIONS, heroes } }).includes("spells")).toBe(saysSo);
});
