// The dice that a player may type. A medium ballista's +6 hits AR 14 on an 8, for 1d3.
import { expect, test } from "vitest";
import { atSquid, heroFight } from "../rulesets/3e/heroes/party.ts";
import { duel, FIRE } from "../support/duel.ts";
import { armed } from "../support/fleet.ts";
import { MemoryWorld } from "./memory-world.ts";

function newWorld() {
  const world = new MemoryWorld(duel(armed("medium ballista")).battle);
  world.typedDice = "own";
  return world;
}

test("a player's faces go to their own ship's dice, and the enemy's are rolled", async () => {
  const world = newWorld();
  await world.order({ type: "resetInitiative" });
  await world.order({ type: "endTurn", ship: "wasp", dice: { initiative: [20, 1] } }, [7], "wasp");
  const { events, typed, dice } = world.entries.at(-1).report;
  const faces = events.flatMap(({ type, ship, face }) => (type === "initiative" ? [[ship.id, face]] : []));
  expect(Object.fromEntries(faces)).toEqual({ wasp: 20, squid: 7 });
  expect([typed, dice]).toEqual([[{ purpose: "initiative", face: 20 }], [{ sides: 20, face: 7 }]]);
});

test.each([
  [7, 100, []],
  [8, 98, [{ face: 1000, sides: 3 }]],
])("a shot of %i with impossible damage is spent, hit or miss", async (face, hull, told) => {
  const world = newWorld();
  const { refused } = await world.order({ ...FIRE, dice: { attack: [face], damage: [1000] } }, [2], "wasp");
  const { wasp, squid } = world.battle.ships;
  expect([refused, wasp.loading.gun.loaded, squid.hull.value]).toEqual([null, false, hull]);
  expect(world.entries[0].report.events.filter(({ type }) => type === "faceRolled")).toMatchObject(told);
});

test("an impossible face is refused if it is for the first die, or if the GM typed it", async () => {
  const world = newWorld();
  expect(await world.order({ ...FIRE, dice: { attack: [21] } }, [], "wasp")).toMatchObject({
    refused: "badFace",
  });
  expect(await world.order({ ...FIRE, dice: { attack: [8], damage: [4] } })).toMatchObject({
    refused: "badFace",
  });
});

test.each([1, 20])("a blow at a part that the enemy lacks is refused on a roll of %i", async (face) => {
  const blow = { type: "harm", ship: "wasp", target: "squid", name: "Bolt", damage: "1d6", attack: 0 };
  const order = { ...blow, part: "keel", dice: { attack: [face] } };
  expect(await newWorld().order(order, [], "wasp")).toMatchObject({ refused: "noSuchPart" });
});

test.each([
  ["own", null],
  ["none", "typedDice"],
])(
  "where players may type %s dice, what their host has rolled is answered with %s",
  async (allowed, refused) => {
    const world = new MemoryWorld(heroFight({ hero: { hostRolls: true } }).battle);
    world.typedDice = allowed;
    const rolled = [{ attack: { face: 2, total: 7 }, damage: [] }];
    expect((await world.order(atSquid("bow", { rolled }), [1], "hero")).refused).toBe(refused);
  },
);
