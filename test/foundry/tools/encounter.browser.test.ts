import { expect, test } from "vitest";
import { SYSTEM_AND_MODULE } from "../module/hosts.ts";
import { playFewBattles, seriousFaults } from "../../support/browser.ts";
import { button, duelAlone, wordsOf } from "../helpers.ts";

async function openBuilder(options = {}) {
  const setting = await duelAlone(options);
  const { gm } = setting;
  // The window takes its first seed from Math.random as it opens.
  await gm.run("globalThis.random = Math.random; Math.random = () => 0.25;");
  await gm.click(button(await gm.openDirectory("actors"), "Encounter"));
  await gm.page.locator(".ws-encounter").waitFor();
  await gm.run("Math.random = globalThis.random;");
  return { ...setting, builder: gm.page.locator(".ws-encounter") };
}

test.each(SYSTEM_AND_MODULE)(
  "in %s the builder offers three forces, and one click sets one up",
  async (_, options) => {
    const { world, gm, hammer, builder } = await openBuilder(options);
    await gm.update(hammer.actor, { prototypeToken: { actorLink: false } });
    await playFewBattles(gm.page);
    await gm.click(button(builder, "Even"));
    await builder.getByRole("combobox", { name: "Enemy" }).selectOption("One ship");
    await builder.getByRole("combobox", { name: "Terrain" }).selectOption("Asteroid field");
    await button(builder, "Find enemies").dblclick();
    const offers = builder.locator(".offer");
    await offers.first().waitFor();
    const names = await offers.locator("h3").allTextContents();
    expect(new Set(names).size).toBe(3);
    expect(await wordsOf(offers.first())).toMatch(
      /The party wins [\d.]+%.*about \d+ round.*Hammership: [\d.]+ damage/,
    );
    expect(await seriousFaults(gm.page, ".ws-encounter")).toEqual([]);

    await button(offers.first(), "Set it up").dblclick();
    await builder.waitFor({ state: "detached" });
    await world.settled();
    const [own, enemy, ...more] = await gm.run<string[][]>(
      "return game.combat.combatants.map(({ actor }) => [actor.uuid, actor.name])",
    );
    expect([own, more]).toEqual([[hammer.actor, "Hammership"], []]);
    expect(names[0]).toContain(enemy[1]);
    expect(await gm.run("return [game.scenes.size, canvas.scene.regions.size > 0]")).toEqual([2, true]);
    await gm.click(button(gm.tracker, "Begin Combat"));
    await expect.poll(() => gm.run("return game.combat.combatant?.name")).toBe("Hammership");
  },
);

test("a search is dropped if it is cancelled or the terrain changes, a new ship is listed, and a bad chance or an empty party is named", async () => {
  const { gm, builder } = await openBuilder();
  const problem = () => wordsOf(builder.getByRole("alert"));
  await button(builder, "Find enemies").click();
  await button(builder, "Cancel").click();
  await expect.poll(problem).toMatch(/cancelled/i);
  expect(await builder.locator(".offer, progress").count()).toBe(0);
  await button(builder, "Find enemies").click();
  await builder.locator("progress, .offer").first().waitFor();
  await builder.getByRole("combobox", { name: "Terrain" }).selectOption("Asteroid field");
  await expect.poll(() => builder.locator(".offer, progress").count()).toBe(0);
  await gm.run(`await Actor.create({ name: "Latecomer", type: "ship" })`);
  await builder.getByRole("checkbox", { name: "Latecomer" }).waitFor();
  await builder.getByLabel("Chance to win").fill("120");
  await gm.page.keyboard.press("Enter");
  await expect.poll(problem).toMatch(/Chance to win.*99/);
  await builder.getByLabel("Chance to win").fill("70%");
  await builder.getByRole("checkbox", { name: "Hammership" }).uncheck();
  await gm.click(button(builder, "Find enemies"));
  await expect.poll(problem).toContain("Choose from 1 to 8 ships");
});
