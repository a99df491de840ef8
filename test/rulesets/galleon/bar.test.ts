import { describe, expect, test } from "vitest";
import { GM } from "../../../src/engine/viewer.ts";
import { gunner, person, player } from "../../support/fleet.ts";
import { barFor } from "../../ui/bar-for.ts";
import { Fight, galleon } from "./fleet.ts";

const CREW = [gunner("Toma", "catapult"), person("Ilse")];

describe("the action bar", () => {
  test("a gunner declares, withdraws, says Done, and fires on the ship's turn", async () => {
    const own = galleon("a", { posts: { gunA: { named: ["Toma"] } }, players: ["Toma"] });
    const table = new Fight({}, {}, { galleons: [own, galleon("b")], people: CREW });
    const bar = barFor(table, player("Toma"));
    const declared = () => table.battle.galleons.a.slot.declaration.actions.length;
    expect(bar.usable()).toEqual(["Fire 1d6"]);
    for (const count of [1, 0, 1]) {
      await bar.press("Fire 1d6");
      expect([declared(), bar.offers()[0].pressed]).toEqual([count, count === 1]);
    }
    await bar.press("Done declaring");
    expect(bar.model()).toMatchObject({ due: false, end: { pressed: true } });
    table.begin("a", "b");
    await bar.press("Fire 1d6", [1]);
    await bar.press("End turn");
    expect(bar.model().status).toMatch(/^Waiting for b/);
  });

  test("a player with two gunners is shown the second once the first has declared", async () => {
    const posts = { gunA: { named: ["Toma"] }, gunB: { named: ["Ilse"] } };
    const own = galleon("a", { posts, players: ["Toma", "Ilse"] });
    const table = new Fight({}, {}, { galleons: [own, galleon("b")], people: CREW });
    const bar = barFor(table, player("Toma", "Ilse"));
    await bar.press("Fire 1d6");
    expect([bar.who(), bar.usable()]).toEqual(["Ilse", ["Fire 1d10"]]);
  });

  test("the helmsman works a gunner whom no player owns, and is awaited by one who has finished", async () => {
    const posts = { gunA: { named: ["Toma"] }, gunB: { named: ["Npc"] }, helm: { named: ["Ilse"] } };
    const own = galleon("a", { posts, players: ["Toma", "Ilse"] });
    const people = [...CREW, { ...person("Npc"), unowned: true }];
    const table = new Fight({}, {}, { galleons: [own, galleon("b")], people });
    const [toma, ilse] = [barFor(table, player("Toma")), barFor(table, player("Ilse"))];
    expect(ilse.usable()).not.toContain("Fire 1d6");
    await toma.press("Fire 1d6");
    await ilse.press("Fire 1d10");
    table.begin("a", "b");
    await toma.press("Fire 1d6", [1]);
    expect(toma.model().status).toBe("Waiting for Ilse to act.");
  });

  test("the GM is taken from one galleon to the next, and then asked to roll", async () => {
    const bar = barFor(new Fight(), GM);
    for (const id of ["a", "b"]) {
      expect([bar.who(), bar.usable()[0]]).toEqual([id, "Fire all in range"]);
      await bar.press("Done declaring");
    }
    expect(bar.model().end.label).toBe("Roll initiative");
  });
});
