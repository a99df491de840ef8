// Remakes the pictures in docs/images: `npm run screenshots`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Locator, Page } from "playwright-core";
import build from "../../tools/build.ts";
import type { Seat } from "../double/seat.ts";
import { openWorld, type World } from "../double/world.ts";
import { sharedBrowser } from "../support/browser.ts";
import { beginMelee } from "../support/melee.ts";

const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name }).first();

async function save(subject: Locator | Page, name: string) {
  await subject.screenshot({ path: `docs/images/${name}.jpg`, quality: 82 });
}

/** Picks a sample from a new world's greeting, and opens the first ship's sheet. */
async function onDouble(
  sample: string,
  theme: "dark" | "light",
  pose: (gm: Seat, sheet: Locator, world: World) => Promise<void>,
) {
  const world = await openWorld({ system: "dist" });
  try {
    const gm = await world.join("GM", { theme });
    await gm.page.evaluate("document.documentElement.style.opacity = 1");
    // The first ship wins the initiative.
    await world.rollNext([18, 11, 6, 3].map((face) => [20, face]));
    await gm.click(gm.page.locator(`[data-sample=${sample}]`));
    await world.rollNext([]);
    const first = "return (game.combat.combatant ?? game.combat.combatants.contents[0]).actor.uuid";
    await pose(gm, await gm.openSheet(await gm.run(first)), world);
    if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
  } finally {
    await world.close();
  }
}

async function gunnery(gm: Seat, sheet: Locator, world: World) {
  // Makes room for the shot's card.
  await gm.run("await game.messages.contents[0].delete()");
  await gm.run(
    "game.combat.combatant.actor.sheet.setPosition({ left: 8, top: 8, height: 770 }); canvas.pan({ x: canvas.stage.pivot.x - 330 })",
  );
  await gm.click(sheet.locator("[data-select=target]", { hasText: "Squidship" }));
  await world.rollNext([
    [20, 19],
    [20, 14],
    [20, 11],
  ]);
  await gm.click(button(sheet, /^Fire Bow heavy catapult/));
  await sheet.locator("li[data-weapon]").last().hover();
  await world.settled();
  await gm.page.evaluate("double.paint()");
  await save(gm.page, "gunnery");
}

/** A fleet action on a laptop, with the active ship's target picked. */
async function melee() {
  const world = await openWorld({ system: "dist" });
  try {
    const gm = await world.join("GM", { theme: "dark" });
    await gm.page.setViewportSize({ width: 1366, height: 768 });
    await gm.reload();
    await gm.click((await gm.openMenu("wildspace.QuickStart")).locator("[data-sample=classic]"));
    await gm.run(`
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      await game.combat.delete();
      await canvas.scene.deleteEmbeddedDocuments("Token", canvas.scene.tokens.map(({ id }) => id));`);
    const ships = await beginMelee(gm);
    await gm.update(ships["Night Hag"].actor, { system: { hull: { value: 0 } } });
    await gm.target(ships["Black Consort"].token);
    await gm.run(`
      const { x, y } = fromUuidSync("${ships.Resolute.token}").getCenterPoint();
      canvas.pan({ x: x + 195, y: y + 25, scale: 1.06 });`);
    await gm.screenshot("docs/images/melee.jpg");
    if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
  } finally {
    await world.close();
  }
}

async function galleon(gm: Seat, sheet: Locator) {
  await gm.click(button(sheet, /^Close in/));
  await save(sheet, "galleon");
}

async function encounter(gm: Seat) {
  await gm.click(button(await gm.openDirectory("actors"), "Encounter"));
  const window = gm.page.locator("#wildspace-EncounterBuilder");
  await window.getByRole("checkbox", { name: "Hammership" }).check();
  await button(window, "Find enemies").click();
  await window.locator(".offer").first().waitFor({ timeout: 120_000 });
  await save(window, "encounter");
}

async function practice() {
  const browser = await sharedBrowser();
  const server = spawn(process.execPath, ["build/cli.js", "practice"], { env: { PORT: "0" } });
  try {
    const [url] = /http\S+/.exec(String(await once(server.stdout, "data"))) ?? [""];
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, colorScheme: "dark" });
    await page.goto(`${url}?seed=3`);
    await button(page, /^Fire Bow/).click();
    await page.locator("#guide").click();
    await page.waitForTimeout(2500);
    await save(page, "practice");
  } finally {
    await browser.close();
    server.kill();
  }
}

export default async function take() {
  await build();
  await melee();
  await onDouble("classic", "dark", gunnery);
  await onDouble("galleon", "light", galleon);
  await onDouble("classic", "dark", encounter);
  await practice();
}
