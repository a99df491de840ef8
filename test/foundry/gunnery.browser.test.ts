import { describe, expect, test } from "vitest";
import {
  activeRow,
  beginBattle,
  begun,
  button,
  closeWindows,
  duel,
  hire,
  hullOf,
  insist,
  lastNotice,
  launch,
  passTurns,
  seatCrew,
  systemOf,
} from "./helpers.ts";

describe("a gunnery battle", () => {
  test("runs from the compendium to a wreck, for a GM and two players", async () => {
    const { world, gm, ann, hammer, squid } = await duel();
    const bob = await world.join("Bob");
    const wasp = await launch(gm, "Wasp", { i: 13, j: 16 }, { name: "First wasp" });
    const base = `Actor.${wasp.actor.split(".").at(-1)}`;
    const second = await gm.placeActor(base, { i: 13, j: 12 }, { name: "Second wasp" });
    const third = await gm.placeActor(base, { i: 8, j: 14 }, { name: "Third wasp" });
    await gm.update(base, { system: { speed: 0 } });
    const gunner = await hire(gm, "Gunner Brunna Flint", bob);
    await seatCrew(gm, hammer.actor, gunner, "Bow heavy catapult");
    await beginBattle(world, gm, hammer, squid, wasp, second, third);
    expect(await activeRow(ann).innerText()).toContain("Hammership");

    // Ann: 19 + 4 threatens AR 14, 12 + 4 confirms, row 11 is fire, and 2d4 is 7.
    await ann.target(wasp.token);
    const sheet = await ann.openSheet(hammer.token);
    await world.rollNext([
      [20, 19],
      [20, 12],
      [20, 11],
      [4, 3],
      [4, 4],
    ]);
    await ann.click(button(sheet, "Fire Midships heavy catapult"));
    expect(await hullOf(gm, wasp)).toBe(11);
    expect([await hullOf(gm, second), await hullOf(gm, third)]).toEqual([18, 18]);
    const card = await ann.messages.last().innerText();
    for (const words of [
      "Midships heavy catapult",
      "Critical",
      "= 23",
      "= 16",
      "= 7",
      "On fire",
      "First wasp: Scarred",
    ]) {
      expect(card).toContain(words);
    }
    expect(card).not.toMatch(/AR 14|18 → 11/);
    expect(await gm.messages.last().innerText()).toMatch(/AR 14[^]*18 → 11/);
    const waspRow = ann.tracker.locator(".combatant", { hasText: "First wasp" });
    expect(await waspRow.innerText()).not.toContain("11");
    expect(await waspRow.getByRole("img", { name: /^On fire/ }).count()).toBe(1);

    // Bob owns only the gunner: +4, +1 for Focus, and +2 damage for Specialization.
    await bob.target(squid.token);
    const post = await bob.openSheet(gunner);
    await world.rollNext([
      [20, 10],
      [4, 1],
      [4, 2],
    ]);
    await bob.click(button(post, "Fire Bow heavy catapult +5"));
    expect(await hullOf(gm, squid)).toBe(40);
    const observed = await bob.openSheet(hammer.token);
    await insist(world, button(observed, "Fire Aft heavy ballista"));
    expect(lastNotice(bob)).toContain("None of your crew holds that post");
    await closeWindows(bob);

    // Loading Time 2: fired in round 1, loaded in rounds 2 and 3, ready in round 4.
    await ann.click(button(sheet, "End turn"));
    await passTurns(gm, 4);
    expect(await sheet.innerText()).toContain("Midships heavy catapult is ready in round 4");
    expect(await hullOf(gm, wasp)).toBe(11);
    await gm.click(button(gm.tracker, "Next Round"));
    expect(await hullOf(gm, wasp)).toBe(10);

    // The gunner is deleted mid-fight, and a spare hand takes her place at the ship's next turn.
    await gm.delete(gunner);
    expect(await sheet.locator("[data-weapon]", { hasText: "Bow heavy catapult" }).innerText()).toContain(
      "crew 4/5",
    );
    // The fire takes the wasp to half hull, which rolls 7: holed.
    await world.rollNext([[20, 7]]);
    await gm.click(button(gm.tracker, "Next Round"));
    expect(await hullOf(gm, wasp)).toBe(9);
    expect(await sheet.locator("[data-weapon]", { hasText: "Bow heavy catapult" }).innerText()).toContain(
      "crew 5/5",
    );

    // A critical of 1 doubles the damage: 4 + 4 + 1 + 1.
    await world.rollNext([
      [20, 20],
      [20, 15],
      [20, 1],
      [4, 4],
      [4, 4],
      [4, 1],
      [4, 1],
    ]);
    await ann.click(button(sheet, "Fire Midships heavy catapult"));
    expect(await hullOf(gm, wasp)).toBe(0);
    expect(await ann.messages.last().innerText()).toContain("Wrecked");
    expect(await waspRow.getAttribute("class")).toContain("defeated");
    await passTurns(gm, 2);
    expect(await activeRow(bob).innerText()).toContain("Second wasp");
    expect(world.unrolled).toBe(0);
  });

  test("a volley is one card, one update for each document, and one undo", async () => {
    const { world, gm, ann, hammer, squid } = await begun();
    const before = [await systemOf(gm, hammer.actor), await systemOf(gm, squid.actor)];
    const sheet = await ann.openSheet(hammer.token);
    await ann.click(button(sheet, /^Squidship/));
    world.writes.length = 0;
    await world.rollNext([
      [20, 18],
      [20, 15],
      [20, 7],
      [4, 2],
      [4, 2],
      [20, 11],
      [4, 1],
      [4, 4],
    ]);
    await ann.click(button(sheet, "Fire all that bear"));

    expect(await hullOf(gm, squid)).toBe(36);
    const written = world.writes.filter(({ type }) => type !== "Setting");
    expect(written.map(({ action }) => action).sort()).toEqual(["create", "update", "update"]);
    expect(new Set(written.map(({ uuid }) => uuid)).size).toBe(3);
    const rolls = await gm.run(
      "return game.messages.contents.at(-1).rolls.map(({ dice }) => dice.map(({ faces, results }) => [faces, results.map(({ result }) => result)]))",
    );
    expect(rolls).toEqual([
      [
        [20, [18, 15, 7, 11]],
        [4, [2, 2, 1, 4]],
      ],
    ]);
    expect(await button(ann.messages.last(), "Undo").count()).toBe(0);

    await gm.click(button(gm.messages.last(), "Undo"));
    expect([await systemOf(gm, hammer.actor), await systemOf(gm, squid.actor)]).toEqual(before);
    expect(await ann.messages.last().innerText()).toContain("Undone");
  });

  test("a card respects its sender's roll mode", async () => {
    const { world, gm, ann, hammer, squid } = await duel();
    const bob = await world.join("Bob");
    await ann.target(squid.token);
    const sheet = await ann.openSheet(hammer.token);
    const readers = async () => {
      const texts = await Promise.all([gm, ann, bob].map(({ chat }) => chat.innerText()));
      return texts.map((text) => text.includes("heavy catapult"));
    };
    const expected = {
      public: [true, true, true],
      gm: [true, true, false],
      blind: [true, false, false],
      self: [true, true, false],
    };
    for (const mode of ["public", "gm", "blind", "self"] as const) {
      await ann.setRollMode(mode);
      await world.rollNext([[20, 1]]);
      await ann.click(button(sheet, "Fire Bow heavy catapult"));
      expect(await readers(), mode).toEqual(expected[mode]);
      await ann.click(button(sheet, "Reload"));
      await gm.run("await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    }
  });
});
