// The frozen worlds of formats 2 and 3. Format 1 has a file of its own.
import { expect, test } from "vitest";
import { FORMAT } from "../../../src/engine/migrate.ts";
import MODULE_2 from "../../fixtures/format-2/module-world.json";
import WORLD_2 from "../../fixtures/format-2/world.json";
import MODULE_3 from "../../fixtures/format-3/module-world.json";
import WORLD_3 from "../../fixtures/format-3/world.json";
import { activeRow, answer, button, closeWindows, newWorld, nextTurn, openTab, wordsOf } from "../helpers.ts";
import { fell } from "../module/deck-fight.ts";
import { stacks } from "../module/hold.ts";
import { inHost } from "../module/hosts.ts";

/** Each document is stamped with the new format as it is migrated. */
const withoutFormats = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) => (key === "format" ? undefined : value));

/** Opens a frozen world, and checks that all of it is there. */
async function openWhole(format: number, data, options: object) {
  // It was stored by v14, and Foundry opens no world in an older generation.
  const world = await newWorld({ ...options, data, generation: 14 });
  const gm = await world.join("GM");
  for (const name of ["Actor", "Scene", "Combat", "ChatMessage"])
    for (const stored of data.records[name])
      expect(await gm.source(`${name}.${stored._id}`)).toMatchObject(withoutFormats(stored));
  expect(
    JSON.parse(Object.entries(world.exportData().settings).find(([key]) => key.endsWith(".history-0"))[1]),
  ).toMatchObject({ format: FORMAT, entry: { scope: { actors: expect.any(Array) } } });
  for (const { _id, name } of data.records.Actor.filter(({ type }) => type.endsWith("ship"))) {
    const sheet = await gm.openSheet(`Actor.${_id}`);
    expect(await sheet.locator("input[name=name]").inputValue()).toBe(name);
    await closeWindows(gm);
  }
  expect(gm.notifications.map(({ text }) => text)).toEqual(
    format < FORMAT ? [expect.stringContaining(`format ${FORMAT}`)] : [],
  );
  return { world, gm };
}

test.each([
  ["system", 2, WORLD_2, {}],
  ["module", 2, MODULE_2, inHost("dnd5e")],
  ["system", 3, WORLD_3, {}],
])("a world of the %s in format %i opens whole, undoes and plays on", async (_, format, data, options) => {
  const { world, gm } = await openWhole(format, data, options);
  const notices = [...gm.notifications];
  const meteor = gm.messages.filter({ hasText: "Meteor" });
  const [, whole, harmed] = /(\d+) → (\d+)/.exec(await meteor.innerText());
  expect(await wordsOf(activeRow(gm))).toContain(`Hull ${harmed}/`);
  await gm.click(button(meteor, "Undo"));
  expect(await wordsOf(activeRow(gm))).toContain(`Hull ${whole}/`);
  const [before] = world.exportData().records.Combat;
  await nextTurn(gm);
  expect(world.exportData().records.Combat[0]).not.toMatchObject({ round: before.round, turn: before.turn });
  expect(gm.notifications).toEqual(notices);
});

test("a world of the module in format 3 opens whole, ends its deck fight and gives up its loot", async () => {
  const { gm } = await openWhole(3, MODULE_3, inHost("dnd5e"));
  const [ship, ilse] = ["Hammership", "Ilse"].map(
    (wanted) => `Actor.${MODULE_3.records.Actor.find(({ name }) => name === wanted)._id}`,
  );
  await gm.click(button(gm.messages.filter({ hasText: "Meteor" }), "Undo"));
  expect((await gm.source(ship)).system.hull).toMatchObject({ value: 60, max: 60 });
  await fell(gm, "Squidship");
  await gm.click(button(gm.tracker, "End the deck fight"));
  expect(await wordsOf(gm.messages.filter({ hasText: "Deck lost" }))).toContain("held by Hammership");
  await gm.run(`await game.combat.delete()`);
  await gm.click(button(await openTab(gm, ship, "Hold"), "Take out Chest"));
  await answer(gm, {}, "Take out");
  expect([await stacks(gm, ship, "Chest"), await stacks(gm, ilse, "Rope")]).toEqual([[], [2]]);
});
