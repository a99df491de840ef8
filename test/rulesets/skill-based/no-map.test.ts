import { describe, expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { skillBasedPanel } from "../../../src/rulesets/skill-based/views/index.ts";
import { RAM } from "../../support/duel.ts";
import { gunner, player } from "../../support/fleet.ts";
import { weapon } from "../../support/weapons.ts";
import { panelFor } from "../3e/screens.ts";
import { pilot, skirmish } from "./skirmish.ts";

describe("with no map, a ship at SR 2 that was last 23 hexes off", () => {
  const CRASH = { ...RAM, approach: "bow" } as const;
  const GRAPPLE = { type: "grapple", ship: "wasp", target: "squid" } as const;

  function apart() {
    const helm = { kind: "nonstandard", rating: 2 } as const;
    const table = skirmish(
      { position: null, helm, speed: 2, posts: { deck: { hands: 3 } } },
      { position: null },
    );
    table.edit(({ ships }) => (ships.wasp.slot.range = ships.squid.slot.range = 23));
    return table;
  }

  test("can neither crash into its enemy nor grapple it", () => {
    const table = apart();
    expect(table.refusal(CRASH)).toEqual({
      refused: "tooFarToRam",
      values: { ship: "squid", hexes: 23, most: 2 },
    });
    expect([table.refused({ ...CRASH, hexes: 3 }), table.refused(GRAPPLE)]).toEqual([
      "tooFarToRam",
      "notAlongside",
    ]);
    expect(panelFor(table, GM).contact.filter(({ blocked }) => !blocked)).toEqual([]);
  });

  test("can once the helmsman gives a range within reach", () => {
    const table = apart();
    table.play(panelFor(table, GM, { picked: { hexes: 2 } }).click("ram"), [1, 20]);
    expect(table.the("collision").kind).toBe("crash");
    table.play(panelFor(table, GM, { picked: { hexes: 0 } }).click("grapple"), [20, 20, 20]);
    expect([table.ship("wasp").slot.range, table.ship("squid").slot.range]).toEqual([0, 0]);
  });
});

test("a helmsman who fires no weapon brings the gunners' to bear, and is told that the roll is opposed", () => {
  const table = skirmish(
    {
      position: null,
      weapons: { gun: weapon("bombard"), other: weapon("heavy ballista") },
      posts: { helm: { named: ["ada"] }, gun: { named: ["bo"] }, other: { named: ["cy"] } },
    },
    { position: null },
    { people: [pilot("ada", 5), gunner("bo", "bombard"), gunner("cy", "ballista")] },
  );
  const panel = panelFor(table, player("ada"), { person: "ada", views: skillBasedPanel });
  expect(panel.piloting.toBear).toMatchObject([{ id: "gun", blocked: "" }, { id: "other" }]);
  const tasks = panel.click("pilot").groups[0].fields[0].choices.map(({ label }) => label);
  expect(tasks).toContain("Bring a weapon to bear, against the enemy's helmsman");
  table.play(panel.click("bear", { weapon: "gun" }), [15, 5], player("ada"));
  expect(table.ship("wasp").slot.turn.borne).toEqual(["gun", "other"]);
});
