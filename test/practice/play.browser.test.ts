import { expect, test } from "vitest";
import { audit, open, sampleFile } from "./page.ts";
import { duel } from "./tables.ts";

const SHIFT = { modifiers: ["Shift" as const] };

/** The classic sample with the hammership to act, then the squidship and the wasp. */
async function hammershipToAct() {
  const table = await open();
  await table.load({ ...sampleFile(), name: "Drill", dice: [18, 12, 6] });
  await expect.poll(table.text("#battle")).toBe("Drill");
  return table;
}

test("one click fires and Undo takes it back, and a narrow window does not scroll sideways", async () => {
  const { page, button, text } = await open();
  const log = page.getByRole("log");
  const before = await text("main")();
  await button(/^Fire/).first().click();
  expect(await log.innerText()).toContain("Attack against AR");
  await button(/^Undo/).click();
  expect(await text("main")()).toBe(before);
  expect(await button(/^Undo/).isDisabled()).toBe(true);
  await page.setViewportSize({ width: 360, height: 700 });
  await expect.poll(() => page.evaluate("document.documentElement.scrollWidth")).toBe(360);
});

test("typed dice decide a shot, and a face that no die has is refused with the typing kept", async () => {
  const { button, dialog, fillIn, text } = await hammershipToAct();
  await button(/^Fire Midships heavy catapult/).click(SHIFT);
  await fillIn({ Attack: "25", Damage: "3 4" });
  await expect.poll(text("dialog")).toContain("A d20 cannot show 25");
  expect(await dialog.getByLabel("Damage", { exact: true }).inputValue()).toBe("3 4");
  await fillIn({ Attack: "15" });
  await expect.poll(text("#log")).toContain("Wasp: hull 18 → 11 of 18");
  expect(await text("#order")()).toContain("Hull 11/18");
});

test("a gunner's bonus joins the weapon's own, on the panel and in a tripled roll", async () => {
  const { button, fillIn, load, text } = await open();
  await load({ ...sampleFile(), name: "Drill", dice: [6, 12, 18] });
  await expect.poll(text("#battle")).toBe("Drill");
  expect(await text("#bridge")()).toContain("1d4+4 hull");
  await button(/^Fire Dorsal/).click(SHIFT);
  await fillIn({ Attack: "20", Confirmation: "20", "Critical table": "9", Damage: "1 2 3" });
  await expect.poll(text("#log")).toContain("+6 +6 Specialization = 18");
});

test("a cancelled dialog does nothing, and the helm answers to buttons and keys, and keeps the focus", async () => {
  const { page, button, text } = await hammershipToAct();
  const row = text("#order > [aria-current]");
  await button(/^Fire Midships/).click(SHIFT);
  await button(/^Cancel/).click();
  await button(/^Ahead/).click();
  expect(await text("#log")()).not.toContain("Attack");
  expect(await text(".ws-helm")()).toContain("1 of");
  expect(await text(":focus")()).toBe("Ahead");
  await button(/^Port/).click();
  expect(await row()).toContain(" NE ");
  await page.keyboard.press("Control+z");
  expect(await row()).toContain(" SE ");
  await page.keyboard.press("d");
  expect(await row()).toContain(" S ");
});

test("a click on an enemy in reach targets it, and only a Shift-click sails into its hex", async () => {
  const { page, load, text } = await open();
  await load({ ...duel(2), name: "Duel" });
  await expect.poll(text("#battle")).toBe("Duel");
  const [status, enemy] = [text(".ws-helm .status"), page.locator('[data-vessel="red"][data-q] .ring')];
  const before = await status();
  await enemy.click();
  expect(await status()).toBe(before);
  await enemy.click(SHIFT);
  await expect.poll(status).toContain("2 of");
});

test("a click on the map sails to a hex or targets a ship, and a weapon under the pointer shows its arc", async () => {
  const { page, button, text } = await hammershipToAct();
  await page.locator('[data-q="2"][data-r="0"]').click();
  expect(await text(".ws-helm")()).toContain("2 of");
  expect(await page.locator('.token[data-vessel="hammership"]').getAttribute("style")).toContain(
    "translate(180px",
  );
  await page.locator('[data-vessel="squidship"] .ring').click();
  expect(await text('.ws-targets [aria-pressed="true"]')()).toContain("Squidship");
  const named = (state: string) => page.locator(`#map .name.${state} text`).textContent();
  expect([await named("active"), await named("targeted")]).toEqual(["Hammership", "Squidship"]);
  await button(/^Fire Bow heavy catapult/).hover();
  expect(await page.locator(".shade.reach").count()).toBe(0);
  expect(new Set(await page.locator(".shade.far text").allTextContents())).toEqual(
    new Set(["−2", "−4", "−6"]),
  );
});

test("the panel and the target follow the turn, and another ship may fire at one on the move", async () => {
  const { page, button, text } = await hammershipToAct();
  await button(/^End turn/).click();
  expect(await text("#bridge h2")()).toBe("Squidship");
  expect(await text('.ws-targets [aria-pressed="true"]')()).toContain("Hammership");
  await button(/^Ahead/).click();
  await page.locator("#order").getByRole("button", { name: "Hammership" }).click();
  await button(/^Ahead/).click({ force: true });
  expect(await text("#notice")()).toContain("turn of Hammership");
  await button(/^Fire all/).click();
  expect(await text("#log")()).toContain("Hammership at");
});

test("the battle is decided when one side is left, until that is undone", async () => {
  const { page, button, fillIn, text } = await hammershipToAct();
  await button(/^Other orders/).click();
  await button(/^Hazard/).click();
  await fillIn({ "Damage in hit points": "600" });
  await expect.poll(text("#verdict")).toContain("victory to Pirates");
  expect(await page.locator(".token.wrecked").count()).toBe(1);
  await button(/^Undo/).click();
  expect(await text("#verdict")()).toBe("");
});

test("axe finds nothing serious in either theme", { tags: ["sweep"] }, async () => {
  const { page, button, fillIn, text } = await hammershipToAct();
  await button(/^Fire Midships/).click(SHIFT);
  await fillIn({ Attack: "20", Confirmation: "20", "Critical table": "14", Damage: "1 1" });
  await expect.poll(text("#log")).toContain("Confirmed");
  await button(/^Other orders/).click();
  await button(/^Add a condition/).click();
  await fillIn({ "Lasts, in turns": "soon" });
  await expect.poll(text("dialog")).toContain("not a number");
  await audit(page, "html");
  await fillIn({ "Lasts, in turns": "3" });
  await expect.poll(text("#bridge")).toContain("3 turns left");
  await audit(page, "html");
});

test("another helmsman is seated by hand", async () => {
  const { button, dialog, text } = await hammershipToAct();
  await button(/^Other orders$/).click();
  await button(/Change helmsman/).click();
  await dialog.getByRole("button", { name: "Change helmsman" }).click();
  await expect.poll(text("body")).toContain("takes the helm");
});
