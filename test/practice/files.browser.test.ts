import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { ROOT } from "../support/build.ts";
import { open, sampleFile } from "./page.ts";

test("a saved battle loads as it was left", async () => {
  const { page, button, text } = await open();
  for (const name of [/^Fire all/, /^Ahead/, /^End turn/]) await button(name).click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(/^Save/).click()]);
  const later = await open();
  await later.load(await readFile(await download.path(), "utf8"));
  await expect.poll(later.text("main")).toBe(await text("main")());
});

test("no unfinished battle is lost to its address, another tab or Load", async () => {
  const { page, button, dialog, load, text } = await open("?battle=mirror&side=all&seed=1");
  const pressed = async (name: RegExp) => {
    const before = await text("#log")();
    await button(name).click();
    await expect.poll(text("#log")).not.toBe(before);
    return text("#log")();
  };
  const visit = async (tab, query: string) => {
    await tab.goto(new URL(query, page.url()).href);
    await tab.locator("body.loaded").waitFor();
  };
  const first = await pressed(/^End turn/);
  await visit(page, "/?battle=mirror&side=all");
  expect([await text("#log")(), await text("#notice")()]).toEqual([
    first,
    expect.stringContaining("goes on"),
  ]);

  // Another tab takes the same battle up and ends it, while this one has played on.
  const other = await page.context().newPage();
  await visit(other, "/");
  const second = await pressed(/^End turn/);
  await other.getByRole("button", { name: /^Other orders/ }).click();
  await other.getByRole("button", { name: /^Surrender/ }).click();
  await other
    .getByRole("dialog")
    .getByRole("button", { name: /^Surrender/ })
    .click();
  await other.getByRole("button", { name: /^Play it again/ }).waitFor();
  await other.close();
  await visit(page, "/");
  expect(await text("#log")()).toBe(second);

  await load(sampleFile());
  await dialog.getByRole("button", { name: "Cancel" }).click();
  expect(await text("#log")()).toBe(second);
  await load(sampleFile());
  await button(/^Load it/).click();
  await expect.poll(text("#battle")).toBe(sampleFile().name);

  await page.evaluate(() => localStorage.setItem("wildspace.battle", "{"));
  await button(/^New battle/).click();
  await button(/^Resume/).waitFor();
  await button(/^Discard/)
    .last()
    .click();
  await button(/^Discard for good/).click();
  await button(/^Resume/).click();
  await expect.poll(text("#log")).toBe(second);
  expect(await page.evaluate(() => localStorage.getItem("wildspace.battle"))).toBeNull();
});

test("a battle file of format 1 opens, and its cards are in the log", async () => {
  const { load, text } = await open();
  const file = JSON.parse(await readFile(`${ROOT}/test/fixtures/format-1/galleon.json`, "utf8"));
  await load(file);
  await expect.poll(text("#battle")).toBe(file.name);
  expect(await text("#log")()).toContain(file.galleons[0].name);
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
