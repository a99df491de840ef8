import { expect, test } from "vitest";
import { FORMAT } from "../../../src/engine/migrate.ts";
import MODULE_WORLD from "../../fixtures/format-2/module-world.json";
import WORLD from "../../fixtures/format-2/world.json";
import { inHost } from "../module/hosts.ts";
import { activeRow, button, closeWindows, newWorld, nextTurn, wordsOf } from "../helpers.ts";

/** Each document is stamped with the new format as it is migrated. */
const withoutFormats = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) => (key === "format" ? undefined : value));

test.each([
  ["system", WORLD, {}],
  ["module", MODULE_WORLD, inHost("dnd5e")],
])("a world of the %s in format 2 opens whole, undoes and plays on", async (_, data, options) => {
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

  const meteor = gm.messages.filter({ hasText: "Meteor" });
  const [, whole, harmed] = /(\d+) → (\d+)/.exec(await meteor.innerText());
  expect(await wordsOf(activeRow(gm))).toContain(`Hull ${harmed}/60`);
  await gm.click(button(meteor, "Undo"));
  expect(await wordsOf(activeRow(gm))).toContain(`Hull ${whole}/60`);
  const [before] = world.exportData().records.Combat;
  await nextTurn(gm);
  expect(world.exportData().records.Combat[0]).not.toMatchObject({ round: before.round, turn: before.turn });
  expect(gm.notifications.map(({ text }) => text)).toEqual([expect.stringContaining(`format ${FORMAT}`)]);
});
