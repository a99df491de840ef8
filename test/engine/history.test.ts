import { expect, test } from "vitest";
import { applyChanges, type Change } from "../../src/engine/history/changes.ts";
import { HISTORY_LIMITS, sinceAdvance, trimmed } from "../../src/engine/history/history.ts";
import { takingBack, unfinished } from "../../src/engine/history/undo.ts";
import { duel, FIRE } from "../support/duel.ts";
import { contextOf } from "../support/engine.ts";
import { armed } from "../support/fleet.ts";

const entry = (id: string, changes: Change[] = []) => ({ id, changes, undone: false });

function history() {
  const table = duel(armed("medium ballista"));
  const opening = table.battle;
  const entries = [
    entry("shot", table.play(FIRE, [15, 3]).changes),
    entry("turn", table.play({ type: "endTurn" }).changes),
    entry("move", table.play({ type: "steer", ship: "squid", steps: ["port"] }).changes),
  ];
  return { table, opening, entries };
}

test("keeps the latest entries within both limits, and the newest whatever its size", () => {
  const many = Array.from({ length: HISTORY_LIMITS.entries + 5 }, (_, index) => entry(String(index)));
  expect(trimmed(many)).toEqual(many.slice(5));
  const huge = entry("x".repeat(HISTORY_LIMITS.characters));
  expect(trimmed([huge, entry("small")])).toEqual([entry("small")]);
  expect(trimmed([entry("small"), huge])).toEqual([huge]);
});

test("takes several entries back at once, or says which value has changed since", () => {
  const { table, opening, entries } = history();
  expect(applyChanges(table.battle, takingBack(contextOf(table.battle), entries) as Change[])).toEqual(
    opening,
  );
  table.edit((battle) => (table.ship("squid", battle).hull.value = 1));
  expect(takingBack(contextOf(table.battle), entries)).toMatchObject({ refused: "Changed.hull" });
});

test("finds what stepping back would undo", () => {
  const { entries } = history();
  expect(sinceAdvance(entries, false).map(({ id }) => id)).toEqual(["turn", "move"]);
  expect(sinceAdvance(entries, true)).toEqual([]);
});

test("finishes an entry only where its earlier value still stands", () => {
  const { opening, entries } = history();
  const { changes } = entries[0] ?? entry("");
  const half = applyChanges(
    opening,
    changes.filter(({ path }) => path[1] === "squid"),
  );
  expect(unfinished(half, entry("shot", changes)).map(({ path }) => path.join("."))).toEqual([
    "ships.wasp.loading.gun",
  ]);
});
