import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { seriousFaults } from "../../support/browser.ts";
import { beginBattle, button, closeWindows, hullOf, joinAsGM, newWorld, wordsOf } from "../helpers.ts";

async function browse(seat) {
  await seat.click(button(await seat.openDirectory("actors"), "Browse"));
  return seat.page.locator("#wildspace-Browser");
}

async function names(world, browser) {
  await world.settled();
  return browser.locator("[data-action=read]").allInnerTexts();
}

function row(browser, name) {
  return browser.locator("tbody tr", { has: browser.page().getByText(name, { exact: true }) });
}

test("from an empty world, ships and a weapon are found, dragged out and fired", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const browser = await browse(gm);
  await browser.getByRole("searchbox").pressSequentially("HAMMER");
  expect(await names(world, browser)).toEqual(["Hammership"]);
  expect(await row(browser, "Hammership").locator("td:not(.actions)").allInnerTexts()).toEqual([
    "60",
    "60",
    // 20 less its 2e rating of 6.
    "14",
    "D",
    "24",
    "3",
    // 1d4+2 and twice 2d4.
    "14.5",
    "3",
    "36",
    // 60 tons at 1,200 gp, a major helm and three heavy weapons.
    "324,800",
  ]);
  const dragged = await gm.pickUp(row(browser, "Hammership"));
  expect(dragged).toEqual({ type: "Actor", uuid: await gm.packEntry("ships", "Hammership") });
  const hammer = await gm.placeActor(dragged.uuid, { i: 12, j: 14 });
  await gm.click(button(browser, "Clear filters"));
  const squid = await gm.placeActor((await gm.pickUp(row(browser, "Squidship"))).uuid, { i: 14, j: 14 });

  await gm.click(browser.locator("[data-type=weapon]"));
  const bombard = await gm.pickUp(row(browser, "Bombard"));
  await closeWindows(gm);
  await beginBattle(world, gm, hammer, squid);
  const sheet = await gm.openSheet(hammer.token);
  await gm.drop(bombard.uuid, sheet);
  await gm.target(squid.token);
  await world.rollNext([
    [20, 17],
    [6, 4],
  ]);
  await gm.click(button(sheet, "Fire Bombard"));
  expect(await hullOf(gm, squid)).toBe(45 - 4);
});

test("it filters and sorts, follows the world, and is fetched only when wanted", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.reload();
  const fetched = () =>
    gm.run("return performance.getEntriesByType('resource').map(({ name }) => name).join();");
  expect(await fetched()).not.toMatch(/chunks\/(browser|importer|quick-start|system-check)-/);
  const browser = await browse(gm);
  expect(await fetched()).toMatch(/chunks\/browser-/);

  await browser.getByLabel("Tons, at least").fill("100");
  await gm.click(button(browser, "Tons"));
  await gm.page.keyboard.press("Enter");
  expect(await names(world, browser)).toEqual([
    "Citadel",
    "Tsunami",
    "Armada",
    "Deathspider",
    "Dreadnought",
    "Whaleship",
  ]);
  await browser.getByRole("combobox", { name: "MC" }).selectOption("E");
  await browser.getByLabel("Tons, at least").fill("101");
  expect(await names(world, browser)).toEqual(["Citadel"]);
  const { violations } = await new AxeBuilder({ page: gm.page })
    .setLegacyMode()
    .include("#wildspace-Browser")
    .analyze();
  expect(violations).toEqual([]);

  const packed = await gm.openSheet(await gm.packEntry("ships", "Squidship"));
  expect(await wordsOf(packed)).toMatch(/HULL 45 .* AR 15 .* Bow heavy catapult .* 2d4 3 hexes/);
  await gm.click(packed.locator("[data-action=close]"));

  await button(browser, "Add Citadel to the world").dblclick();
  await gm.create("Actor", { name: "<b>Rock</b>", type: "ship", system: { tons: 900, maneuverClass: "E" } });
  expect(await names(world, browser)).toEqual(["<b>Rock</b>", "Citadel", "Citadel"]);
  await browser.getByRole("combobox", { name: "Source" }).selectOption("This world");
  expect(await names(world, browser)).toEqual(["<b>Rock</b>", "Citadel"]);
  await gm.click(button(browser, /^<b>Rock/));
  await gm.click(button(browser, "Open sheet"));
  expect(await gm.page.locator("form.ws-sheet [name=name]").inputValue()).toBe("<b>Rock</b>");
});

test("a player searches, opens and compares only what they may read, and a broken pack is named", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const ann = await world.join("Ann");
  const description = '<p>Built by elves.</p><section class="secret"><p>Cursed.</p></section>';
  const ship = async (name, level, system = {}) => {
    const uuid = await gm.create("Actor", { name, type: "ship", system: { description, ...system } });
    await gm.grant(uuid, ann, level);
    return uuid;
  };
  const ours = await ship("Ours", "OBSERVER", { role: "scout", armourRating: 4 });
  await ship("Prize", "OBSERVER", { sailedBy: "<i>Giff</i>", armourRating: 6 });
  await ship("Theirs", "LIMITED", { sailedBy: "Neogi" });
  world.breakPack("feats");
  const browser = await browse(ann);
  expect(await names(world, browser)).toEqual(["Ours", "Prize"]);
  expect(await browser.getByRole("alert").innerText()).toContain('The compendium "Feats" could not be read');
  const press = async (...keys) => {
    for (const key of keys) await ann.page.keyboard.press(key).then(() => world.settled());
  };
  const titles = () => browser.locator("h2").allInnerTexts();
  const faults = () => seriousFaults(ann.page, "#wildspace-Browser");

  await browser.getByRole("searchbox").fill("cursed");
  expect(await names(world, browser)).toEqual([]);
  await press("Escape");
  await ann.page.keyboard.type("elven");
  expect(await names(world, browser)).toEqual(["Ours", "Prize"]);
  expect(await wordsOf(row(browser, "Ours"))).toContain("Description: Built by elves.");
  const sailors = browser.getByRole("combobox", { name: "Sailed by" }).locator("option");
  expect(await sailors.allInnerTexts()).toEqual(["Any", "<i>Giff</i>"]);

  await press("ArrowDown", "ArrowDown", "Enter");
  expect(await titles()).toEqual(["Prize"]);
  await press("ArrowLeft");
  const page = await wordsOf(browser.getByRole("region", { name: "Ours" }));
  expect(page).toMatch(/Built by elves\. HULL .* ARMOUR AR 16/);
  expect([page.includes("Cursed"), await faults()]).toEqual([false, []]);
  expect(await ann.pickUp(browser.locator(".ws-plate"))).toEqual({ type: "Actor", uuid: ours });
  await press("Escape", "Tab", "Enter", "ArrowDown", "Enter");
  expect(await titles()).toEqual(["Ours", "Prize"]);
  expect(await wordsOf(browser.getByRole("row", { name: "Armour" }))).toBe("AR 16 better ARMOUR AR 14 worse");
  expect(await faults()).toEqual([]);
  await gm.grant(ours, ann, "LIMITED");
  await world.settled();
  expect(await titles()).toEqual(["Prize"]);
  await ann.click(button(browser, "Back to the list"));
  await browser.getByRole("combobox", { name: "Sailed by" }).selectOption("<i>Giff</i>");
  expect(await names(world, browser)).toEqual(["Prize"]);

  await ann.click(button(browser, "Clear filters"));
  await ann.click(browser.locator("[data-type=weapon]"));
  expect(await names(world, browser)).toContain("Bombard");
  expect(await button(browser, "to the world").count()).toBe(0);
});
