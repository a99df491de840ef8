import { describe, expect, test } from "vitest";
import { applyChanges, type Change } from "../../src/engine/history/changes.ts";
import { takingBack, undoing } from "../../src/engine/history/undo.ts";
import { duel, FIRE } from "../support/duel.ts";
import { contextOf } from "../support/engine.ts";
import { armed } from "../support/fleet.ts";

function afterAHit() {
  const table = duel(armed("medium ballista"));
  return { table, changes: table.play(FIRE, [10, 2]).changes };
}

describe("changes", () => {
  test("hold only what changed", () => {
    expect(afterAHit().changes).toEqual(
      expect.arrayContaining([{ path: ["ships", "squid", "hull", "value"], before: 100, after: 98 }]),
    );
    expect(afterAHit().changes).toHaveLength(2);
  });

  test("replace an array whole", () => {
    const { changes } = duel().play({ type: "ram", ship: "wasp", target: "squid" }, [1]);
    expect(changes).toContainEqual({
      path: ["ships", "wasp", "slot", "turn", "tried"],
      before: [],
      after: ["ram"],
    });
  });
});

describe("undo", () => {
  test("is refused when a value has changed since, and says which", () => {
    const { table, changes } = afterAHit();
    table.edit((battle) => (table.ship("squid", battle).hull.value = 60));
    expect(undoing(contextOf(table.battle), changes)).toEqual({
      refused: "Changed.hull",
      values: { name: "squid" },
    });
  });

  test("says what to type when the value was changed by hand, and needs nothing where it was put back", () => {
    const { table, changes } = afterAHit();
    table.edit((battle) => (table.ship("squid", battle).hull.value = 60));
    expect(undoing(contextOf(table.battle), changes, [])).toEqual({
      refused: "ByHand.hull",
      values: { name: "squid", value: 98 },
    });
    table.edit((battle) => (table.ship("squid", battle).hull.value = 100));
    const back = undoing(contextOf(table.battle), changes, []) as Change[];
    expect(back.map(({ path }) => path.join("."))).toEqual(["ships.wasp.loading.gun"]);
  });

  test("gives back no more hull than the ship now has in full", () => {
    const { table, changes } = afterAHit();
    table.edit((battle) => (table.ship("squid", battle).hull.max = 99));
    const back = takingBack(
      contextOf(table.battle),
      [{ id: "shot", changes, undone: false }],
      () => [],
    ) as Change[];
    expect(table.ship("squid", applyChanges(table.battle, back)).hull).toEqual({ value: 99, max: 99 });
  });

  test("restores what is left when a ship has been deleted", () => {
    const { table, changes } = afterAHit();
    table.edit((battle) => delete battle.ships.squid);
    const undone = applyChanges(table.battle, undoing(contextOf(table.battle), changes) as Change[]);
    expect(Object.keys(undone.ships)).toEqual(["wasp"]);
    expect(table.ship("wasp", undone).loading).toEqual({});
  });
});
