import { expect, test } from "vitest";
import { begun, button, duel, duelAlone, hullOf, lastNotice, openTab, systemOf } from "./helpers.ts";

test("with no target the sheet offers the ships in arc, and says why a weapon cannot fire", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const sheet = await ann.openSheet(hammer.token);
  expect(await sheet.locator("[data-weapon]", { hasText: "Aft heavy ballista" }).innerText()).toContain(
    "No enemy is in arc",
  );
  await world.rollNext([
    [20, 11],
    [4, 1],
    [4, 1],
  ]);
  await ann.click(button(sheet, "Fire at Squidship +4").first());
  expect(await hullOf(gm, squid)).toBe(43);

  await ann.target(squid.token);
  expect(await sheet.innerText()).toContain(
    "The target is ahead, outside the arc of Aft heavy ballista: turn the ship.",
  );
});

test("a modified click takes a modifier and dice rolled by hand, and keeps them when one is wrong", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  await button(sheet, "Fire Bow heavy catapult").click({ modifiers: ["Shift"] });
  await ann.dialog.getByLabel("Modifier to hit").fill("two");
  await ann.dialog.getByLabel("Attack").fill("29");
  await ann.dialog.getByLabel("Damage").fill("4, 3");
  world.writes.length = 0;
  await ann.click(button(ann.dialog, "Fire"));
  expect(await ann.dialog.getByRole("alert").innerText()).toContain('Modifier to hit: "two" is not a number');

  await ann.dialog.getByLabel("Modifier to hit").fill("+2");
  await ann.click(button(ann.dialog, "Fire"));
  expect(await ann.dialog.getByRole("alert").innerText()).toContain("A d20 cannot show 29");
  expect(world.writes).toEqual([]);

  await ann.dialog.getByLabel("Attack").fill("9");
  await ann.click(button(ann.dialog, "Fire"));
  expect(await hullOf(gm, squid)).toBe(38);
  expect(await ann.messages.last().innerText()).toMatch(/\+2 situation\s+= 15/);
});

test("on a square grid the shooter gives range and arc", async () => {
  const { world, gm, ann, hammer, squid } = await duel({}, { grid: { type: 1 } });
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  await sheet.getByLabel("Range in hexes").fill("4");
  await sheet.getByLabel("Range in hexes").blur();
  await world.settled();
  await sheet.getByLabel("Arc", { exact: false }).and(sheet.locator("select")).selectOption("Aft");
  // Two hexes past its range of 2: +3 - 4.
  await world.rollNext([
    [20, 16],
    [4, 1],
  ]);
  await ann.click(button(sheet, "Fire Aft heavy ballista −1"));
  expect(await hullOf(gm, squid)).toBe(42);
});

test("ships with no tokens fight from their sheets", async () => {
  const { world, gm } = await duelAlone();
  const eel = await gm.importEntry(await gm.packEntry("ships", "Eel"));
  const galleon = await gm.importEntry(await gm.packEntry("ships", "Galleon"));
  const sheet = await gm.openSheet(eel);
  await gm.click(button(sheet, /^Galleon/));
  await sheet.locator("select[data-select=arc]").selectOption("Aft");
  await world.rollNext([
    [20, 15],
    [3, 3],
  ]);
  await gm.click(button(sheet, "Fire Aft medium ballista"));
  expect((await systemOf(gm, galleon)).hull.value).toBe(37);
});

test("with no GM connected the player is told so", async () => {
  const { gm, ann, hammer, squid } = await duel();
  await gm.leave();
  await ann.target(squid.token);
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect(lastNotice(ann)).toContain("No GM is connected");
  expect(await hullOf(ann, squid)).toBe(45);
});

test("the GM's edited copy of the critical table is rolled, and a row with no effect only shows its text", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const table = await gm.importEntry(
    await gm.run(
      "return game.packs.get('wildspace.criticals').index.find(({ name }) => name.includes('Classic')).uuid",
    ),
  );
  await gm.run(`
    const table = await fromUuid("${table}");
    await table.createEmbeddedDocuments("TableResult", [{ type: "text", name: "The figurehead weeps", range: [21, 30] }]);
    await table.update({ formula: "1d30" });`);
  await gm.setSetting("wildspace", "criticals-classic", table);
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  await world.rollNext([
    [20, 20],
    [20, 20],
    [30, 25],
    [4, 1],
    [4, 1],
    [20, 20],
    [20, 20],
    [30, 16],
    [4, 1],
    [4, 1],
  ]);
  await ann.click(button(sheet, "Fire all that bear"));
  expect(await ann.messages.last().innerText()).toMatch(/The figurehead weeps[^]*Hull holed/);
  expect(Object.values((await systemOf(gm, squid.actor)).conditions)).toMatchObject([{ kind: "holed" }]);

  await gm.update(table, { formula: "1d20kh" });
  await ann.click(button(sheet, "Reload").first());
  expect(lastNotice(ann)).toContain("has the formula");
});

test("a stranger's sheet shows how a ship looks and none of its figures", async () => {
  const { gm, ann, squid } = await duel();
  await gm.grant(squid.actor, ann, "OBSERVER");
  const sheet = await openTab(ann, squid.token, "Construction");
  expect(await sheet.getByLabel("Tons", { exact: true }).inputValue()).toBe("45");
  await gm.grant(squid.actor, ann, "LIMITED");
  expect(await sheet.innerText()).toContain("Sound");
  expect(await sheet.locator(".window-content").innerHTML()).not.toMatch(/45|Tons/);
});

test("the GM alone can unload a weapon, and a wreck is still offered as a target", async () => {
  const { gm, ann, hammer, squid } = await begun();
  const own = await ann.openSheet(hammer.token);
  expect(await button(own, /^Unload/).count()).toBe(0);
  await gm.click(button(await gm.openSheet(hammer.token), "Unload Bow heavy catapult"));
  expect(await own.locator("li[data-weapon]", { hasText: "Bow heavy catapult" }).innerText()).toMatch(
    /loading/i,
  );
  await gm.update(squid.actor, { system: { hull: { value: 0 } } });
  expect(await button(own, /^Squidship/).innerText()).toMatch(/wreck/i);
});
