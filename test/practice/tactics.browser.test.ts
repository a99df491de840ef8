import { expect, test } from "vitest";
import { playFewBattles } from "../support/browser.ts";
import { open } from "./page.ts";

test("Autopilot plays a whole turn, and one Undo takes it back", async () => {
  const { button, text } = await open("?battle=mirror&side=all&seed=1");
  const [before, first] = [await text("main")(), await text("#bridge h2")()];
  await button(/^Autopilot/).click();
  expect(await text("#bridge h2")()).not.toBe(first);
  await button(/^Undo/).click();
  expect(await text("main")()).toBe(before);
});

test("the computer opponent answers a turn, and Undo goes back to the player's own", async () => {
  const { button, text } = await open("?battle=mirror&side=all&seed=1");
  const own = await text("#bridge h2")();
  await button(/^Computer opponent/).click();
  await button(/^End turn/).click();
  await expect.poll(text("#round")).toBe("Round 2");
  expect(await text("#bridge h2")()).toBe(own);
  await button(/^Undo/).click();
  expect([await text("#round")(), await text("#bridge h2")()]).toEqual(["Round 1", own]);
});

test("the computer opponent declares, rolls and acts for a galleon", { tags: ["sweep"] }, async () => {
  const { button, text } = await open("?battle=galleon&side=all&seed=1");
  await button(/^Computer opponent/).click();
  await expect
    .poll(async () => {
      if ((await text("#bridge h2")()).includes("Lantern Brig")) await button(/^Autopilot/).click();
      return text("#log")();
    })
    .toMatch(/Corsair Frigate at Lantern Brig/);
});

test("the forecast charts the battle on the table, and leaves it as it was", async () => {
  const { button, dialog, page, text } = await open("?battle=mirror&side=all&seed=1");
  const before = await text("main")();
  await playFewBattles(page);
  await button(/^Forecast/).click();
  await dialog.getByText("1000 battles").waitFor();
  expect(await text("dialog")()).toMatch(/Blue \d+% \d+% to \d+%.*Red \d+%.*leaves out/);
  await page.keyboard.press("Escape");
  expect(await text("main")()).toBe(before);
});
