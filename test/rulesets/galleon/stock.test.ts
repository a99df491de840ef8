import { describe, expect, test } from "vitest";
import { LocalBattle } from "../../../src/referee/local-battle.ts";
import { BATTLE_FILES } from "../../../src/formats/battle-files.ts";
import { fullHitPoints } from "../../../src/rulesets/galleon/tables.ts";
import { readLibrary } from "../../../tools/packs/library.ts";
import { ROOT } from "../../support/build.ts";
import { ship } from "../../support/fleet.ts";
import { galleon } from "./fleet.ts";

const { packs, battles } = readLibrary(ROOT);

describe("the compendiums", () => {
  test("hold five modules in three qualities, with hit points marked as house figures", () => {
    const modules = [...packs.modules.values()].map(({ system }) => system);
    expect(new Set(modules.map(({ kind }) => kind)).size).toBe(5);
    expect(modules.map(fullHitPoints)).toEqual(Array(5).fill([6, 9, 12]).flat());
    for (const { description } of modules) expect(description).toContain("house figure");
  });

  test("hold the three weapons", () => {
    const profiles = ["slug-thrower", "rocket", "grappling-line"].map(
      (slug) => packs.weapons.get(slug).system.profiles.galleon,
    );
    expect(profiles).toMatchObject([
      { damage: "1d6", nearest: 0, farthest: 3 },
      { damage: "1d10", nearest: 2, farthest: 5 },
      { grapples: true, nearest: 0, farthest: 1 },
    ]);
  });

  test("hold a galleon of each size, full of modules and with one Helm", () => {
    const built = [...packs.galleons.values()].map(({ system, items }) => [
      system.size,
      items.filter(({ type }) => type === "module").length,
      items.filter((item) => item.system.kind === "helm").length,
    ]);
    expect(built.sort()).toEqual([1, 3, 5, 8, 12].map((modules, index) => [index + 1, modules, 1]));
  });
});

test("the sample opens with both ships declaring", () => {
  const { order, galleons } = LocalBattle.open(battles.get("galleon")).battle;
  expect(order).toMatchObject({ round: 1, active: null });
  expect(Object.keys(galleons)).toEqual(["brig", "frigate"]);
});

describe("a battle file", () => {
  const { modules } = galleon("a");
  const withShop = (more) => ({
    galleons: [galleon("a", { modules: { ...modules, shop: { ...modules.shop, ...more } } })],
  });

  test.each([
    ["File.sharedSpace", withShop({ column: 0 })],
    ["File.badMount", withShop({ weapon: "gunA" })],
    ["File.unknownModule", { galleons: [galleon("a", { states: { keel: {} } })] }],
    ["File.unknownPerson", { galleons: [galleon("a", { posts: { helm: { named: ["ada"] } } })] }],
    ["wrongVessel.galleons", { ships: [ship("wasp")] }],
    ["wrongVessel.ships", { ruleset: "classic", galleons: [galleon("a")] }],
  ])("is refused for %s", (refused, contents) => {
    expect(BATTLE_FILES.check({ format: 1, ruleset: "galleon", ...contents })).toMatchObject({ refused });
  });
});
