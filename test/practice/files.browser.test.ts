import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { sampleFile, servePracticeTable } from "./page.ts";

const open = servePracticeTable();

test("a saved battle loads as it was left", async () => {
  const { page, button, text } = await open();
  for (const name of [/^Fire all/, /^Ahead/, /^End turn/]) await button(name).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(/^Save/).click()]);
  const later = await open();
  await later.load(await readFile(await download.path(), "utf8"));
  await expect.poll(later.text("main")).toBe(await text("main")());
});

test("a bad file gets its reason and changes nothing", async () => {
  const { button, load, text } = await open();
  await button(/^Fire all/).click();
  const state = async () => [await text("#order")(), await text("#log")(), await text("#bridge")()];
  const before = await state();
  const reasons: [object | string, string][] = [
    ["Name,Tons", "not JSON"],
    [Buffer.from(JSON.stringify(sampleFile()), "utf16le"), "That is not UTF-8 text"],
    [{ ships: [] }, "not a battle file"],
    [" ".repeat(5_000_001), "larger than 5 MB"],
    [{ ...sampleFile(), commands: [{ type: "endTurn" }] }, "Command 1 cannot be played"],
  ];
  for (const [contents, reason] of reasons) {
    await load(contents);
    await expect.poll(text("#notice")).toContain(reason);
    expect(await state()).toEqual(before);
  }
});

test("a battle saved before it began can be begun", async () => {
  const { button, load, text } = await open();
  await load({ ...sampleFile(), commands: [] });
  await button(/^Begin/).click();
  await expect.poll(text("#round")).toBe("Round 1");
});

test("an unknown sample is named, and the first is opened in its place", async () => {
  const { text } = await open("?battle=armada");
  expect(await text("#notice")()).toContain('no sample battle called "armada"');
  expect(await text("#battle")()).toBe("The bait in the reef");
});

test("markup in names stays text", async () => {
  const markup = '"><marquee>Ho</marquee>';
  const { page, button, load, text } = await open();
  const marked = JSON.stringify(sampleFile(), (key, value) =>
    key === "name" || key === "side" ? markup + value : value,
  );
  await load(marked);
  await expect.poll(text("#battle")).toContain(markup);
  await button(/^Fire all/).click();
  await button(/^Other orders/).click();
  await button(/^Spell/).click();
  for (const part of ["#order", "#bridge", "#map", "#log", "dialog"])
    expect(await page.locator(part).textContent()).toContain(markup);
  expect(await page.locator("marquee").count()).toBe(0);
});
