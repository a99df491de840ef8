// One journey on the practice table and one on the double, in Firefox.
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, HIT, hullOf, openMenu, openTab, systemOf, underWay, wordsOf } from "../foundry/helpers.ts";
import { press, typeOver } from "../foundry/typist.ts";
import { open } from "../practice/page.ts";
import { FIREFOX_DOWNLOADS } from "../support/browser.ts";

test("the practice table plays a turn, saves, forecasts, loads and survives a reload", async () => {
  const { page, button, dialog, load, text } = await open("?seed=3");
  expect(await page.evaluate("navigator.userAgent")).toContain("Firefox");
  await button(/^Fire all/).click();
  await page.keyboard.press("w");
  const saved = [await text("#order")(), await text("#log")()];
  expect(saved[1]).toContain("Bow heavy catapult");
  await button(/^Save/).click();
  const read = () => readFile(join(FIREFOX_DOWNLOADS, "The bait in the reef.json"), "utf8");
  await expect.poll(read).toMatch(/}$/);
  const file = await read();
  await rm(FIREFOX_DOWNLOADS, { recursive: true });

  await button(/^End turn/).click();
  await expect.poll(text("#round")).toBe("Round 3");
  await button(/^Forecast/).click();
  await dialog.getByText("1000 battles").waitFor({ timeout: 200_000 });
  expect(await text("dialog")()).toMatch(/Navy \d+%.*Wreckers \d+%/);
  await page.keyboard.press("Escape");

  await load(file);
  await button(/^Load it/).click();
  await expect.poll(text("#order")).toBe(saved[0]);
  await page.reload();
  await expect.poll(text("#order")).toBe(saved[0]);
});

test("on the double a player fires and steers while the GM types, undoes and forecasts", async () => {
  const { world, gm, ann, hammer, squid, fire } = await underWay();
  expect(await gm.page.evaluate("navigator.userAgent")).toContain("Firefox");
  await world.rollNext(HIT);
  await ann.click(fire);
  expect(await hullOf(gm, squid)).toBe(43);
  await gm.click(button(gm.messages.last(), "Undo"));
  await press(world, ann, "i");

  await gm.page.bringToFront();
  const form = await openTab(gm, squid.actor, "Construction");
  await typeOver(form.getByLabel("Hull points", { exact: true }), "35\t40\t");
  await world.settled();
  await ann.reload();
  expect((await systemOf(ann, squid.actor)).hull).toEqual({ value: 35, max: 40 });
  expect(await ann.tokenPlace(hammer.token)).toMatchObject({ i: 13, j: 14 });

  await button(await openMenu(gm), "Forecast").click();
  const chart = gm.page.locator(".ws-forecast");
  await chart.getByText("1000 battles").waitFor({ timeout: 200_000 });
  expect(await wordsOf(chart)).toMatch(/Players \d+%/);
});
