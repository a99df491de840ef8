import { describe, expect, it } from "vitest";
import { LocalBattle } from "../../src/referee/local-battle.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";

const classic = readLibrary(ROOT).battles.get("classic");

/** The sample, with the initiative dice loaded in one ship's favour. */
function ledBy(ship) {
  return LocalBattle.open({
    ...classic,
    dice: classic.ships.map(({ id }, index) => (id === ship ? 20 : index + 1)),
  });
}

it("seats the captain of every 3e sample in command", () => {
  const seats = [...readLibrary(ROOT).battles.values()]
    .flatMap(({ ships }) => ships.flatMap(({ posts }) => Object.entries(posts)))
    .flatMap(([id, { named }]) => (named.includes("captain") ? id : []));
  expect(new Set(seats)).toEqual(new Set(["captain"]));
});

describe("the classic sample", () => {
  it.each([
    ["hammership", "squidship"],
    ["hammership", "wasp"],
    ["squidship", "hammership"],
    ["wasp", "hammership"],
    ["nautiloid", "hammership"],
  ])("lets the %s fire on the %s at once if it acts first", async (ship, target) => {
    const table = ledBy(ship);
    expect(table.battle.order).toMatchObject({ round: 1, active: ship });
    expect(await table.send({ type: "volley", ship, target })).toBeNull();
  });

  it("keeps its ships in range through a round in which nobody steers", async () => {
    const table = ledBy("wasp");
    for (const ship of ["wasp", "nautiloid", "squidship", "hammership"])
      expect(await table.send({ type: "endTurn", ship })).toBeNull();
    expect(await table.send({ type: "volley", ship: "wasp", target: "hammership" })).toBeNull();
  });

  it("seats named crew in place of hands", () => {
    const { posts } = classic.ships.find(({ id }) => id === "hammership");
    expect(posts.helm).toMatchObject({ named: ["helmsman"], hands: 0 });
    expect(Object.values(posts).find(({ named }) => named.includes("catapult-gunner")).hands).toBe(4);
  });
});
