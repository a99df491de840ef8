// The table as a newcomer meets it.
import { expect, test } from "vitest";
import { playFewBattles, seriousFaults } from "../support/browser.ts";
import { open } from "./page.ts";

test("the page opens on the player's turn with all its controls in view, and a reload keeps the battle", async () => {
  const { page, button, text } = await open("?seed=3");
  expect(await text("#guide")()).toMatch(/^Ambushed! Your turn/);
  for (const name of [
    /^Fire all/,
    /^Fire Aft/,
    /^Ram/,
    /^Grapple/,
    /^Ahead/,
    /^End turn/,
    /^Undo/,
    /^Captain/,
  ]) {
    const { y, height } = await button(name).first().boundingBox();
    expect(y + height, String(name)).toBeLessThanOrEqual(768);
  }
  await page.keyboard.press("f");
  await button(/^Ahead/).click();
  const played = await text("main")();
  await page.reload();
  await expect.poll(text("#log")).toContain("Bow heavy catapult");
  expect(await text(".ws-helm")()).toBe(/HELM.*End turn/.exec(played)[0]);
  await page.keyboard.press("Control+z");
  expect(await text(".ws-helm")()).toContain("0 of 4 points");
});

test("the dice are fresh unless the address gives a seed", { tags: ["sweep"] }, async () => {
  const logOf = async (seed: string, keys = "") => {
    const { page, text } = await open(`?battle=classic&side=all${seed}`);
    for (const key of keys) await page.keyboard.press(key);
    return text("#log");
  };
  const [first, again] = [await logOf("&seed=5", "fefe"), await logOf("&seed=5", "fefe")];
  await expect.poll(async () => (await first()) === (await again())).toBe(true);
  expect(await first()).toContain("Attack");
  expect(await (await logOf(""))()).not.toBe(await (await logOf(""))());
});

test("a battle is played to its verdict, which offers another", async () => {
  const { page, button, dialog, text } = await open("?battle=mirror&side=all&seed=2");
  await page.evaluate(async () => {
    while (!document.querySelector("#verdict").textContent.trim()) {
      document.querySelector<HTMLElement>("[data-order=autopilot]").click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  expect(await text("#verdict")()).toMatch(
    /victory to (Blue|Red).*It took \d+ rounds.*(Lost|Taken|Surrendered|Left the battle)/,
  );
  expect(await seriousFaults(page, "#verdict")).toEqual([]);
  const log = await text("#log")();
  await page.keyboard.press("e");
  expect(await text("#log")()).toBe(log);

  await button(/^Choose another battle/).click();
  await dialog.getByRole("heading", { name: "Mirror match" }).waitFor();
  expect(await seriousFaults(page, "dialog")).toEqual([]);
  await button(/^Play as Corsairs/).dblclick();
  await expect.poll(text("#bridge h2")).toBe("Corsair Frigate");
  expect(page.url()).toContain("battle=galleon&side=Corsairs");
});

test(
  "a battle of one's own is made from the stock, or with the encounter builder",
  { tags: ["sweep"] },
  async () => {
    const { page, button, dialog, text } = await open();
    const compose = async () => {
      await button(/^New battle/).click();
      await button(/^A battle of your own/).click();
      await dialog.getByRole("searchbox").pressSequentially("wasp");
      await button(/^Add Wasp to yours/).click();
    };
    await compose();
    await dialog.getByRole("button", { name: "Begin the battle" }).click();
    expect(await text("dialog [role=alert]")()).toContain("Add an enemy");
    await dialog.getByRole("searchbox").fill("keel");
    await button(/^Add Keelbiter to the enemy/).click();
    await dialog.getByRole("combobox", { name: "Terrain" }).selectOption("Asteroid field");
    expect(await seriousFaults(page, "dialog")).toEqual([]);
    await dialog.getByRole("button", { name: "Begin the battle" }).click();
    await expect.poll(text("#battle")).toBe("Wasp against Keelbiter");
    expect(await page.locator("#terrain .asteroid").count()).toBeGreaterThan(0);

    await compose();
    await playFewBattles(page);
    await button(/^Encounter Builder/).click();
    await button(/^Find enemies/).click();
    await button(/^Set it up/)
      .first()
      .click();
    await expect.poll(() => page.locator("#order > li").count()).toBeGreaterThan(1);
    expect([await dialog.count(), await text("#bridge h2")()]).toEqual([0, "Wasp"]);
  },
);

test("the map zooms and pans, and a drag sails nowhere", async () => {
  const { page, button, text } = await open("?battle=mirror&side=all&seed=1");
  const ring = () => page.locator(".token.shown .ring").boundingBox();
  const before = await ring();
  await button(/^Zoom out/).click();
  await expect.poll(async () => (await ring()).width).toBeLessThan(before.width);
  await page.locator(".shade.reach").first().hover();
  const from = await ring();
  await page.mouse.down();
  await page.mouse.move(500, 200, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await ring()).y).toBeLessThan(from.y - 50);
  expect(await text(".ws-helm")()).toContain("0 of");
});
