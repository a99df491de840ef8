import { expect, test } from "vitest";
import { FORMAT } from "../../../src/engine/migrate.ts";
import MODULE_WORLD from "../../fixtures/format-2/module-world.json";
import WORLD from "../../fixtures/format-2/world.json";
import HAND_OVER from "../../fixtures/hand-over/world.json";
import { panel, sceneOf, status } from "../module/deck-fight.ts";
import { combatsIn, inHost, undo } from "../module/hosts.ts";
import {
  activeRow,
  answer,
  button,
  closeWindows,
  newWorld,
  nextTurn,
  systemOf,
  wordsOf,
} from "../helpers.ts";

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

test(
  "a boarding that format 2 had handed over holds the ships still until it is ended",
  { tags: ["sweep"] },
  async () => {
    const world = await newWorld({ ...inHost("dnd5e"), data: HAND_OVER, generation: 14 });
    const [gm, ann] = [await world.join("GM"), await world.join("Ann")];
    const [hammer] = HAND_OVER.records.Actor;
    await expect.poll(() => status(ann)).toContain("The ships are held still");
    await nextTurn(gm, 4);
    const end = async () => {
      await gm.click(button(panel(gm), "End the deck fight"));
      await answer(gm, { Squidship: true }, "End the deck fight");
    };
    await end();
    await undo(gm);
    expect([await sceneOf(ann), await status(ann)]).toEqual(["Deck", expect.stringContaining("held still")]);

    await end();
    expect([
      await wordsOf(ann.messages.last()),
      await sceneOf(ann),
      await combatsIn(gm),
      await gm.run(`return game.scenes.getName("Deck").tokens.map(({ name }) => name)`),
      (await systemOf(gm, `Actor.${hammer._id}`)).posts,
    ]).toEqual([
      expect.stringMatching(
        /Hammership.*Holds its deck.*Toma.*Squidship.*Yields.*Fallen: Raider.*Take the prize/,
      ),
      "Stars",
      ["*Hammership, Squidship"],
      ["Pirate"],
      hammer.system.posts,
    ]);
    await nextTurn(gm);
    expect(await gm.run("return game.combat.round")).toBe(2);
  },
);
