import { expect, test } from "vitest";
import { forecast } from "../../src/forecast/forecast.ts";
import { interval } from "../../src/forecast/tally.ts";
import { duel } from "../support/duel.ts";
import { armed, hull } from "../support/fleet.ts";
import { sample, SAMPLES } from "./samples.ts";

test("the mirror sample splits evenly within sampling error, with under 10% draws", () => {
  const { sides, draws } = forecast(sample("mirror").battle, 600, 1);
  const [red, blue] = sides.map(({ wins }) => wins);
  expect(draws).toBeLessThan(60);
  // Three standard deviations of the difference between two halves.
  expect(Math.abs(red - blue)).toBeLessThan(3 * Math.sqrt(red + blue));
});

test.each(SAMPLES)(
  "a forecast of the %s sample accounts for every run, repeats by its seed, and changes nothing",
  (name) => {
    const { battle } = sample(name);
    const before = JSON.stringify(battle);
    const result = forecast(battle, 20, 7);
    expect(result.sides.reduce((all, { wins }) => all + wins, result.draws)).toBe(20);
    expect(result.rounds.reduce((all, count) => all + count)).toBe(20);
    expect(result.draws).toBeLessThan(10);
    expect(forecast(battle, 20, 7)).toEqual(result);
    expect(forecast(battle, 20, 8).ships).not.toEqual(result.ships);
    expect(JSON.stringify(battle)).toBe(before);
  },
);

test("a battle still open after 200 turns is a draw", () => {
  const hulk = { posts: { helm: { hands: 0 } } };
  const { draws, rounds } = forecast(duel(hulk, hulk).battle, 2, 1);
  expect([draws, rounds.length, rounds.at(-1)]).toEqual([2, 200, 2]);
});

test("the losses are those of the battles played", () => {
  const { sides, ships } = forecast(
    duel(armed("heavy catapult"), { ...hull(2), posts: { helm: { hands: 0 } } }).battle,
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

test("the interval is Wilson's", () => {
  expect(interval(50, 100)).toEqual({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(interval(0, 10)).toEqual({ low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
});
