import { expect, test } from "vitest";
import { editWithout } from "../../../src/engine/state/vessel.ts";
import { helmLevel, isShortHanded } from "../../../src/rulesets/3e/crew/posts.ts";
import { releaseStandIn, replaceWithHand, seat, standInFor } from "../../../src/rulesets/3e/crew/seating.ts";
import { classic } from "../../../src/rulesets/classic/ruleset.ts";
import { armed, ship } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";

/** Its ballista takes two. Nobody of these names exists. */
function allNamed(deckHands: number) {
  const posts = {
    helm: { named: ["oren"], hands: 0 },
    gun: { named: ["brunna", "pim"], hands: 0 },
    deck: { named: ["wren"], hands: deckHands },
  };
  return ship("wasp", { ...armed("medium ballista"), posts, crew: { min: 2, max: 10 } });
}

const EVERYONE = ["oren", "brunna", "pim", "wren"];
const handsOn = ({ posts }) => [posts.helm.hands, posts.gun.hands, posts.deck.hands];

test.each([
  ["come from the deck", 6, [1, 2, 3]],
  ["are added where the deck has none, up to the minimum crew", 0, [1, 2, 1]],
])("hands who replace named crew %s", (_, deckHands, hands) => {
  const wasp = allNamed(deckHands);
  for (const id of EVERYONE) replaceWithHand(wasp, id, classic);
  expect([handsOn(wasp), Object.values(wasp.posts).flatMap(({ named }) => named)]).toEqual([hands, []]);
});

test("a ship whose crew are all missing sails, and standing in twice adds nobody", () => {
  const wasp = allNamed(0);
  for (let time = 0; time < 2; time++) standInFor(wasp, EVERYONE, classic);
  const battle = { ...new Table([ship("other")]).battle, people: {} };
  expect([handsOn(wasp), wasp.posts.gun.named]).toEqual([
    [1, 2, 1],
    ["brunna", "pim"],
  ]);
  expect([helmLevel(battle, wasp), isShortHanded(battle, wasp)]).toEqual([wasp.hands.helmsmanLevel, false]);
});

test("the missing take up no place, and one who returns sends their stand-in back", () => {
  const wasp = allNamed(6);
  standInFor(wasp, EVERYONE, classic);
  editWithout(wasp, EVERYONE, ["oren", "pim"], () => seat(wasp, "tam", "gun", classic));
  expect([wasp.posts.gun.named, handsOn(wasp)]).toEqual([
    ["tam", "pim"],
    [1, 1, 4],
  ]);
  releaseStandIn(wasp, "oren", classic);
  expect(handsOn(wasp)).toEqual([0, 1, 5]);
});
