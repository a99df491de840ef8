import { join } from "node:path";
import { expect, test } from "vitest";
import { wildspace } from "../cli/command.ts";
import { scratchFolder } from "../support/build.ts";
import { audit, open } from "./page.ts";

/** The brig has called its rocket on the frigate's rum, and has the turn. */
async function brigToAct() {
  const table = await open("?battle=galleon&side=all&seed=1");
  const { page, button, text } = table;
  await button(/^Spirit Room/).click();
  await button(/^Fire Rocket rack \+6/).click();
  await button(/^Done declaring/).click();
  await expect.poll(text("#bridge h2")).toBe("Corsair Frigate");
  await button(/^Done declaring/).click();
  await expect.poll(text("#bridge h2")).toBe("Lantern Brig");
  for (let ship = 0; ship < 2; ship++) await button(/^Roll initiative/).click();
  await page.locator("#order [aria-current]").waitFor();
  if ((await text("#bridge h2")()) !== "Lantern Brig") await button(/^End turn/).click();
  return table;
}

async function fireRocket({ button, fillIn, text }) {
  await button(/^Fire: Rocket rack/).click({ modifiers: ["Shift"] });
  await fillIn({ Attack: "6", Damage: "4" });
  await expect.poll(text("#log")).toContain("Spirit Room: 6 → 2 of 6");
}

test("the galleon sample plays a round by clicks, replays at the command line, and Undo takes a shot back", async () => {
  const table = await brigToAct();
  const { page, button, text } = table;
  await fireRocket(table);
  expect(await text("#log")()).toMatch(/called on Spirit Room.*−2 called shot = 12/);
  expect(await button(/^Spirit Room/).innerText()).toContain("2/6");

  const [download] = await Promise.all([page.waitForEvent("download"), button(/^Save/).click()]);
  const file = join(scratchFolder(), "saved.json");
  await download.saveAs(file);
  const { status, stdout } = wildspace(["replay", file]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Spirit Room: 6 → 2 of 6[^]*Corsair Frigate\n[^]* {2}Spirit Room · 2\/6 hp/);

  await button(/^Undo/).click();
  expect(await button(/^Spirit Room/).innerText()).toContain("6/6");

  while ((await text("#round")()) === "Round 1") await button(/^End turn/).click();
  await button(/^As last round/).click();
  await expect.poll(text("#bridge")).toContain("Rocket rack at Corsair Frigate · called on Spirit Room");
});

test("the track limits the weapons, and a disabled ship decides the battle", async () => {
  const { page, button, fillIn, text } = await open("?battle=galleon&side=all&seed=1");
  await button(/^Set the distance to 0/).click();
  await expect
    .poll(text("#bridge"))
    .toContain("Rocket rack works at distance 2 to 5, and the distance is 0.");
  expect(await button(/^Fire Rocket rack/).getAttribute("aria-disabled")).toBe("true");

  // That leaves one weapon in range, and so no button for all.
  await page.keyboard.press("f");
  await expect.poll(() => page.locator('[data-weapon][aria-pressed="true"]').count()).toBe(1);

  const own = page.getByRole("group", { name: "Deck plan of Lantern Brig" });
  for (const name of [/^Helm/, /^Port Deck/, /^Starboard Deck/]) {
    await own.getByRole("button", { name }).press("Enter");
    await button(/^Edit/).click();
    await fillIn({ "Hit points": "0" });
    await expect
      .poll(() => own.getByRole("button", { name }).getAttribute("aria-label"))
      .toContain("Out of commission");
  }
  expect(await text("#verdict")()).toContain("victory to Corsairs");
});

test("axe finds nothing serious in either theme", { tags: ["sweep"] }, async () => {
  const table = await brigToAct();
  await fireRocket(table);
  await table.button(/^Allow a change/).click();
  await table.button(/^Cargo Hold/).click();
  await audit(table.page, "html");
});
