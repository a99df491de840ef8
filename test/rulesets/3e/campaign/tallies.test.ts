import { expect, test } from "vitest";
import { hull, person, player, ship } from "../../../support/fleet.ts";
import { Table } from "../../../support/table.ts";

const adjust = (figure: string, change: object) =>
  ({ type: "adjust", ship: "wasp", figure, ...change }) as const;

function aboard() {
  const figures = {
    ...hull(8, 10),
    stores: { gold: 10_000 },
    crew: { max: 5 },
    cargo: { silk: { name: "Silk", quantity: 4 } },
    posts: { deck: { hands: 3, fallen: 2, wounds: [1, 1, 1], named: ["ann"] } },
  };
  return new Table([ship("wasp", figures)], { people: [person("ann", { hitPoints: { value: 9, max: 9 } })] });
}

test("each change to the purse builds on the last, and is told on a card", () => {
  const table = aboard();
  for (const by of [500, 500]) table.play(adjust("gold", { by }), [], player("wasp"));
  expect(table.the("adjusted")).toMatchObject({ figure: "gold", before: 10_500, after: 11_000 });
  table.play(adjust("gold", { to: null }));
  expect(table.ship("wasp").stores.gold).toBeNull();
});

test.each([
  ["hull", { by: 30 }, { hull: { value: 10 } }],
  ["hull", { by: -30 }, { hull: { value: 0 } }],
  ["food", { by: 40 }, { stores: { food: 40 } }],
  ["lost", { by: 9 }, { crew: { lost: 9 } }],
  ["quantity", { of: "silk", by: -1 }, { cargo: { silk: { quantity: 3 } } }],
  ["hands", { of: "deck", by: -2 }, { posts: { deck: { hands: 1, fallen: 1, wounds: [1] } } }],
  ["hands", { of: "lookout", by: 1 }, { posts: { lookout: { hands: 1 } } }],
])("%s changed %j", (figure, change, after) => {
  const table = aboard();
  table.play(adjust(figure, change));
  expect(table.ship("wasp")).toMatchObject(after);
});

test.each([
  ["gold", { by: -10_001 }, "Input.tooLow"],
  ["hands", { of: "deck", by: 0.5 }, "Input.notWhole"],
  ["hull", { to: 11 }, "Input.tooHigh"],
  ["hull", { to: null }, "Input.notNumber"],
  ["hull", {}, "byOrTo"],
  ["quantity", { of: "salt", by: 1 }, "noSuchTally"],
  ["hands", { of: "galley", by: 1 }, "noSuchTally"],
])("%s cannot be changed %j", (figure, change, refused) => {
  expect(aboard().refused(adjust(figure, change))).toBe(refused);
});

test("a figure is changed only by the owner of the ship or the person that it is of", () => {
  const table = aboard();
  const wound = adjust("hitPoints", { of: "ann", by: -4 });
  expect(table.refused(adjust("gold", { by: 1 }), player("ann"))).toBe("notYourShip");
  expect(table.refused(wound, player("wasp"))).toBe("notYourCharacter");
  table.play(wound, [], player("ann"));
  expect(table.hitPoints("ann")).toBe(5);
});

test("a wreck whose hull is raised rejoins the battle", () => {
  const table = new Table([ship("wasp", { ...hull(0, 10), slot: { defeated: true } })]);
  table.play(adjust("hull", { by: 3 }));
  expect(table.ship("wasp").slot?.defeated).toBe(false);
});
