// Who has a turn in a deck fight on a map.
import { expect, test } from "vitest";
import { groupAt, stopFrom, stopsOf } from "../../../src/foundry/module/deck/order.ts";

const row = (copy: string | null, initiative: number, isDefeated = false) => ({
  copy,
  initiative,
  isDefeated,
});

const ROWS = [
  row("marines", 18, true),
  row("marines", 18),
  row("marines", 18),
  row(null, 15, true),
  row(null, 15),
  row("marines", 9),
  row("hands", 9, true),
];

test("the tracker stops once for a group, for each named person, and never for the nameless fallen", () => {
  expect(stopsOf(ROWS)).toEqual([1, 3, 4, 5]);
  expect([1, 4, 5].map((turn) => groupAt(ROWS, turn))).toEqual([[1, 2], [], [5]]);
});

test("a step goes to the next stop in its direction, or ends the round", () => {
  expect([stopFrom(ROWS, 0, 1, null), stopFrom(ROWS, 2, 1, 1), stopFrom(ROWS, 6, 1, 5)]).toEqual([
    1,
    3,
    undefined,
  ]);
  expect([stopFrom(ROWS, 6, -1, null), stopFrom(ROWS, 2, -1, 3), stopFrom(ROWS, 0, -1, 1)]).toEqual([
    5,
    1,
    undefined,
  ]);
});

test("a group whose first token falls on its own turn does not act twice", () => {
  expect(stopFrom(ROWS, 1, 1, 0)).toBe(3);
});
