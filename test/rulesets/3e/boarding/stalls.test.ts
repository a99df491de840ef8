import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { duel } from "../../../support/duel.ts";
import { contextOf, resolve } from "../../../support/engine.ts";
import { at, person, player } from "../../../support/fleet.ts";
import type { Table } from "../../../support/table.ts";
import { panelFor } from "../screens.ts";
import { moment, moments } from "./boarding.ts";

const cap = player("cap");
const CROSS = { type: "cross", ship: "wasp", target: "squid", who: ["post:deck"] } as const;

/** It is round 1 of a fight aboard the wasp, which lies alongside the squid. The marines go before the captain. */
function marinesFirst() {
  const table = duel(
    { posts: { captain: { named: ["cap"] }, deck: { hands: 4 } } },
    { position: at(0, 0), posts: { deck: { hands: 2 } } },
    { people: [person("cap")] },
  );
  table.play({ type: "beginFight", ship: "wasp" });
  table.endTurn();
  table.endTurn([15, 5]);
  expect(moment(table)).toBe("1 post:deck");
  return table;
}

describe("marines who cross in their own round", () => {
  test("finish it on the other deck, and do not act twice", () => {
    const table = marinesFirst();
    table.play(CROSS, [], cap);
    expect(moment(table)).toBe("1 post:party1");
    const marks = [{ ship: "squid", who: "post:deck" }];
    table.play({ type: "strike", ship: "wasp", who: "post:party1", marks }, [1, 1, 1, 1], cap);
    table.play({ type: "endTurn", ship: "wasp", who: "post:party1" }, [], cap);
    expect([moment(table), ...moments(table, 1)]).toEqual(["1 cap", "wasp"]);
  });

  test("leave the round to those who stay, if only some go", () => {
    const table = marinesFirst();
    table.play({ ...CROSS, hands: 1 }, [], cap);
    table.play({ type: "endTurn", ship: "wasp", who: "post:deck" }, [], cap);
    expect(moment(table)).toBe("1 cap");
  });
});

describe.each<[string, (table: Table) => void]>([
  ["fall", (table) => table.edit(({ ships }) => (ships.wasp.posts.deck.hands = 0))],
  [
    "join a party that has already crossed",
    (table) => {
      table.play({ ...CROSS, hands: 1 });
      table.play(CROSS);
    },
  ],
])("when those whose round it is %s", (_, vanish) => {
  test("their commander has a button that ends it, and a stranger cannot", () => {
    const table = marinesFirst();
    vanish(table);
    const panel = panelFor(table, cap, { person: "cap" });
    expect(panel.helm.canEndTurn).toBe(true);
    expect(table.refused(panel.click("endTurn"), player("squid"))).toBe("notYourFighter");
    table.play(panel.click("endTurn"), [], cap);
    expect(moment(table)).toBe("1 cap");
  });
});

test("a character who falls in their own round is ended by their player", () => {
  const table = marinesFirst();
  table.endTurn();
  table.edit(({ people }) => (people.cap.hitPoints.value = 0));
  const panel = panelFor(table, cap, { person: "cap" });
  expect(panel.canEndTurn).toBe(true);
  table.play(panel.click("endTurn"), [], cap);
  expect(moment(table)).toBe("wasp");
});

test("the round of a character whose ship is deleted passes to the active ship's autopilot", () => {
  const table = marinesFirst();
  table.edit((battle) => (battle.order.step = { round: 1, ship: "gone", who: "post:party1" }));
  expect(AUTOPILOTS.due(contextOf(table.battle))).toEqual(["wasp"]);
  const outcome = resolve(table.battle, (context) => AUTOPILOTS.nextTurn(context), seededDice(1), GM);
  expect(outcome.battle.order).toMatchObject({ active: "wasp", step: null });
});

test("a fight goes on when every ship is a wreck", () => {
  const table = marinesFirst();
  table.edit(({ ships }) => (ships.wasp.hull.value = ships.squid.hull.value = 0));
  expect(moments(table, 4)).toEqual(["1 cap", "2 post:deck", "2 cap", "1 post:deck"]);
});
