import { expect, test } from "vitest";
import { duel } from "../../../support/duel.ts";
import { at } from "../../../support/fleet.ts";
import { ahead } from "./terrain.ts";

test("hands who fall in a crash as the move ends miss the whole of the ship's next turn", () => {
  const table = duel(
    { speed: 4, maneuverClass: "F", posts: { deck: { hands: 1 } } },
    { position: at(9, 9) },
    { terrain: [ahead("asteroid", 1)] },
  );
  const standing = () => [table.conditions("wasp"), table.ship("wasp").posts.deck.fallen];
  table.endTurn([1, 1]);
  expect(standing()).toEqual([["shaken"], 1]);
  table.endTurn();
  expect(standing()).toEqual([["shaken"], 1]);
  table.endTurn();
  expect(standing()).toEqual([[], 0]);
});

test.each([
  ["study", "post:lookout"],
  ["demand", "post:captain"],
] as const)("the crew action %s needs a clear line to the ship", (action, who) => {
  const behind = (terrain) =>
    duel(
      { posts: { lookout: { hands: 1 }, deck: { hands: 1 } } },
      { position: at(0, 2) },
      { terrain, options: { crewActions: true, morale: true } },
    );
  const command = { type: "crewAction", ship: "wasp", who, action, target: "squid" } as const;
  expect(behind([ahead("asteroid", 1)]).refused(command)).toBe("lineBlocked.asteroid");
  behind([ahead("rubble", 1)]).play(command, [1]);
});
