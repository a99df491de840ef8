import { expect, test } from "vitest";
import {
  answer,
  beginBattle,
  button,
  closeWindows,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  openTab,
  postOn,
  showTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";

test("double clicks act once, only the GM refits in mid-battle, and leaving a battle asks first", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const ann = await world.join("Ann");
  const brig = await gm.importEntry(await gm.packEntry("galleons", "Lantern Brig"));
  const frigate = await gm.importEntry(await gm.packEntry("galleons", "Corsair Frigate"));
  await gm.grant(brig, ann, "OWNER");
  const twice = async (control) => {
    await control.dblclick();
    await world.settled();
  };
  const stored = () => gm.source<{ items: { _id: string; name: string }[] }>(brig);
  const fighters = () =>
    gm.run("return game.combats.map(({ combatants }) => combatants.map((one) => one.defeated))");

  // Before the battle its owner builds. The brig has 5 modules and 2 weapons.
  await gm.update(brig, { system: { size: 4 } });
  const plan = await openTab(ann, brig, "Deck plan");
  await twice(button(plan, "Add Craft Shop"));
  expect((await stored()).items).toHaveLength(8);

  await twice(button(await gm.openSheet(brig), "Join the battle"));
  await closeWindows(gm);
  // Enter, pressed twice, is two whole clicks.
  await button(await gm.openSheet(frigate), "Join the battle").evaluate((join: HTMLElement) => [
    join.click(),
    join.click(),
  ]);
  await world.settled();
  expect([await fighters(), gm.notifications]).toEqual([[[false, false]], []]);
  await closeWindows(gm);
  await gm.click(button(gm.tracker, "Begin Combat"));

  const before = await stored();

  const locked = "Only the GM can refit Lantern Brig or change its figures during a battle.";
  expect([await button(plan, /^(Remove|Add) /).count(), await wordsOf(plan)]).toEqual([
    0,
    expect.stringContaining(locked),
  ]);
  const helm = `${brig}.Item.${before.items.find(({ name }) => name.startsWith("Helm"))?._id}`;
  const type = async (seat, uuid: string, label: string, text: string) => {
    const field = (await seat.openSheet(uuid)).getByLabel(label, { exact: true });
    await field.selectText();
    await seat.page.keyboard.type(text);
    await seat.page.keyboard.press("Tab");
    await world.settled();
    return field.inputValue();
  };
  const attempts = [
    async () => expect(await type(ann, brig, "Defence", "30")).toBe("12"),
    async () => expect(await type(ann, helm, "Hit points", "50")).toBe(""),
    () => ann.delete(helm),
    () => ann.update(brig, { system: { crew: 99, hands: { attack: 19 } } }),
    () => ann.update(brig, { system: { states: { any: { damage: 0 } } } }),
    () =>
      ann.run(
        `await (await fromUuid("${brig}")).createEmbeddedDocuments("Item", [{ type: "module", name: "Spare" }])`,
      ),
  ];
  for (const attempt of attempts) {
    ann.notifications.length = 0;
    await attempt();
    expect([lastNotice(ann), await stored()]).toEqual([locked, before]);
  }
  await closeWindows(ann);
  expect(await type(gm, helm, "Hit points", "50")).toBe("50");
  await closeWindows(gm);

  const bridge = await gm.openSheet(frigate);
  await showTab(gm, bridge, "Bridge");
  await twice(button(bridge, "Take out of the battle"));
  expect(await fighters()).toEqual([[false, false]]);
  await answer(gm, {}, "Take out of the battle");
  expect(await fighters()).toEqual([[false, true]]);
  await closeWindows(gm);
  await gm.run("await game.combat.delete()");

  // Ships 26 hexes apart may leave, or surrender.
  await gm.createScene({ width: 6000, height: 4000 });
  const [wasp, eel] = [await launch(gm, "Wasp", { i: 12, j: 14 }), await launch(gm, "Eel", { i: 12, j: 40 })];
  await gm.grant(wasp.actor, ann, "OWNER");
  await beginBattle(world, gm, wasp, eel);
  const sheet = await ann.openSheet(wasp.token);
  for (const order of ["Leave the battle", "Surrender"]) {
    await twice(button(sheet, order));
    expect(await wordsOf(ann.dialog)).toContain("Only the GM can undo this.");
    // The second click of a double click may land on the dialog that the first has opened.
    const box = await button(ann.dialog, order).boundingBox();
    await ann.page.mouse.move(box.x + 20, box.y + 10);
    await ann.page.mouse.down({ clickCount: 2 });
    await ann.page.mouse.up({ clickCount: 2 });
    await answer(ann, {}, "Cancel");
    expect([await fighters(), await ann.dialog.count()]).toEqual([[[false, false]], 0]);
  }
  await ann.click(button(sheet, "Surrender"));
  await answer(ann, {}, "Surrender");
  expect(await fighters()).toEqual([[true, false]]);
});

test("a double click adds or removes one thing, but moves two hands", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const twice = async (control) => {
    await control.first().dblclick({ delay: 60 });
    await world.settled();
  };

  await gm.click(button(await gm.openDirectory("actors"), /Browse/));
  await twice(button(gm.page.locator(".ws-yard"), /^Add Wasp/));
  const [ship, ...others] = await gm.run<string[]>("return game.actors.map(({ uuid }) => uuid)");
  expect(others).toEqual([]);
  await closeWindows(gm);

  const sheet = await openTab(gm, ship, "Construction");
  const parts = async () => Object.keys((await systemOf(gm, ship)).parts).length;
  const stock = await parts();
  for (let time = 0; time < 2; time++) await twice(sheet.locator("[data-action=addPart]"));
  expect(await parts()).toBe(stock + 2);
  await twice(sheet.locator("[data-action=removePart]"));
  expect(await parts()).toBe(stock + 1);
  await showTab(gm, sheet, "Crew");
  await twice(postOn(sheet, "Relief helm").locator("[data-action=addHand]"));
  // The Wasp starts with one relief.
  expect((await systemOf(gm, ship)).posts.relief.hands).toBe(1 + 2);
  await closeWindows(gm);

  const person = await gm.create("Actor", { type: "crew", name: "Tam" });
  await twice((await openTab(gm, person, "Figures")).locator("[data-action=addAttack]"));
  expect(Object.keys((await systemOf(gm, person)).attacks)).toHaveLength(1);
});
