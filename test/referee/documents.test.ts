import { expect, test } from "vitest";
import { netDocuments } from "../../src/referee/documents.ts";

const slots = (spells: object) => ({ system: { spells } });

test("spells of two levels that are undone together both give their slots back", () => {
  const uuid = "Actor.wizard";
  const net = netDocuments([
    { uuid, before: slots({ third: { value: 2 } }), after: slots({ third: { value: 1 } }) },
    { uuid, before: slots({ first: { value: 4 } }), after: slots({ first: { value: 3 } }) },
    { uuid, before: slots({ third: { value: 1 } }), after: slots({ third: { value: 0 } }) },
  ]);
  expect(net).toEqual([
    {
      uuid,
      before: slots({ third: { value: 2 }, first: { value: 4 } }),
      after: slots({ third: { value: 0 }, first: { value: 3 } }),
    },
  ]);
});

test("a stack that is used up in two goes comes back whole, with its lists as they were", () => {
  const uuid = "Actor.cleric.Item.potion";
  const last = { name: "Potion", system: { quantity: 1, heals: "2d4+2", tags: ["opened", "last"] } };
  const net = netDocuments([
    {
      uuid,
      before: { system: { quantity: 2, tags: ["sealed"] } },
      after: { system: { quantity: 1, tags: last.system.tags } },
    },
    { uuid, before: last, after: null },
  ]);
  const before = { name: "Potion", system: { quantity: 2, heals: "2d4+2", tags: ["sealed"] } };
  expect(net).toEqual([{ uuid, before, after: null }]);
});
