// Remakes the pictures in docs/images: `npm run screenshots`. Add `-- melee` or another name to take only those.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Locator } from "playwright-core";
import build from "../../tools/build.ts";
import { Fault } from "../../tools/fault.ts";
import type { Seat } from "../double/seat.ts";
import type { World } from "../double/world.ts";
import { playOn, watchEffects } from "../foundry/effects.ts";
import { sharedBrowser } from "../support/browser.ts";
import { beginMelee } from "../support/melee.ts";
import { barOf, button, closeWindows, inWorld, joinOnLaptop, LAPTOP, pathOf, save } from "./camera.ts";
import { moduleWalkthrough, systemWalkthrough } from "./walkthroughs.ts";

/** Picks a sample from a new world's greeting, and opens the first ship's sheet. */
async function onDouble(
  sample: string,
  theme: "dark" | "light",
  pose: (gm: Seat, sheet: Locator, world: World) => Promise<void>,
) {
  await inWorld({ system: "dist" }, async (world) => {
    const gm = await world.join("GM", { theme });
    await gm.page.evaluate("document.documentElement.style.opacity = 1");
    // The first ship wins the initiative.
    await world.rollNext([18, 11, 6, 3].map((face) => [20, face]));
    await gm.click(gm.page.locator(`[data-sample=${sample}]`));
    await world.rollNext([]);
    const first = "return (game.combat.combatant ?? game.combat.combatants.contents[0]).actor.uuid";
    await pose(gm, await gm.openSheet(await gm.run(first)), world);
  });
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

/** A fleet action on a laptop, at the moment when the active ship's volley lands. */
async function melee() {
  await inWorld({ system: "dist" }, async (world) => {
    const gm = await joinOnLaptop(world, "GM");
    await gm.click((await gm.openMenu("wildspace.QuickStart")).locator("[data-sample=classic]"));
    await closeWindows(gm);
    await gm.run(`
      await game.combat.delete();
      await canvas.scene.deleteEmbeddedDocuments("Token", canvas.scene.tokens.map(({ id }) => id));`);
    const ships = await beginMelee(gm);
    await gm.update(ships["Night Hag"].actor, { system: { hull: { value: 0 } } });
    await gm.target(ships["Deep Thought"].token);
    await gm.run(`
      const { x, y } = fromUuidSync("${ships.Resolute.token}").getCenterPoint();
      canvas.pan({ x: x + 195, y: y + 25, scale: 1.06 });`);
    await watchEffects(gm);
    await world.rollNext([20, 18, 11].map((face) => [20, face]));
    await gm.click(button(barOf(gm), /^Fire/));
    await playOn(gm, 900);
    await gm.screenshot(pathOf("melee"));
  });
}

/** A tradesman that a nautiloid has grappled, as the fight on their decks begins. */
async function deck() {
  const host = { system: "test/hosts", manifest: "dnd5e.json", modules: ["build/module"] };
  await inWorld(host, async (world) => {
    const gm = await joinOnLaptop(world, "GM");
    await closeWindows(gm);
    await gm.createScene({ name: "Stars", grid: { type: 4, distance: 300 } });
    const ships = [];
    for (const name of ["Tradesman", "Nautiloid"])
      ships.push(await gm.placeActor(await gm.packEntry("ships", name), { i: 12, j: 14 }));
    const [ship, subject] = ships.map(({ actor }) => actor);
    await gm.update(ship, { system: { side: "Merchants" } });
    await gm.update(subject, { system: { side: "Slavers" } });
    await gm.toggleCombat(...ships.map(({ token }) => token));
    await world.rollNext([18, 6].map((face) => [20, face]));
    await gm.click(button(gm.tracker, "Begin"));
    await gm.run(
      `await game.modules.get("wildspace-ships").api.send(${JSON.stringify({ type: "addCondition", ship, kind: "grappled", subject })})`,
    );
    await gm.click(button(gm.tracker, "Fight on deck"));
    await gm.click(button(gm.dialog, "Begin the fight"));
    await gm.run("canvas.pan({ x: canvas.stage.pivot.x + 170, scale: 0.22 })");
    await gm.screenshot(pathOf("deck"));
  });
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
  await window.getByText("Found 3 forces.").waitFor({ timeout: 120_000 });
  await save(window, "encounter");
}

async function catalogue(gm: Seat, _sheet: Locator, world: World) {
  const browser = await gm.openMenu("wildspace.Browser");
  await gm.click(button(browser, /^Nautiloid/));
  await gm.page.waitForLoadState("networkidle");
  await world.settled();
  await save(browser, "catalogue");
}

async function practice() {
  const browser = await sharedBrowser();
  const server = spawn(process.execPath, ["build/cli.js", "practice"], { env: { PORT: "0" } });
  try {
    const [url] = /http\S+/.exec(String(await once(server.stdout, "data"))) ?? [""];
    const page = await browser.newPage({ viewport: LAPTOP, colorScheme: "dark" });
    await page.goto(`${url}?seed=3`);
    await button(page, /^Fire Bow/).click();
    await page.locator("#guide").click();
    await page.waitForTimeout(2500);
    await save(page, "practice");
  } finally {
    server.kill();
  }
}

const PICTURES: Record<string, () => Promise<void>> = {
  melee,
  deck,
  gunnery: () => onDouble("classic", "dark", gunnery),
  galleon: () => onDouble("galleon", "light", galleon),
  encounter: () => onDouble("classic", "dark", encounter),
  catalogue: () => onDouble("classic", "dark", catalogue),
  practice,
  "first-battle": systemWalkthrough,
  "first-battle-module": moduleWalkthrough,
};

export default async function take(names: string[]) {
  const all = Object.keys(PICTURES);
  const unknown = names.find((name) => !all.includes(name));
  if (unknown) throw new Fault(`There are no pictures called "${unknown}". Choose from: ${all.join(", ")}.`);
  await build();
  try {
    for (const name of names.length > 0 ? names : all) await PICTURES[name]();
  } finally {
    // An open browser would keep the program running.
    await (await sharedBrowser()).close();
  }
}
