import { expect, test } from "vitest";
import {
  activeRow,
  button,
  closeWindows,
  edit,
  hire,
  insist,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  nextTurn,
  openRow,
  openTab,
  preparedWorld,
  seatCrew,
  useMenu,
} from "./helpers.ts";

const d20s = (...faces: number[]) => faces.map((face) => [20, face]);

function tile(sheet, ship: string, module: string) {
  return button(sheet.getByRole("group", { name: `Deck plan of ${ship}` }), new RegExp(`^${module}`));
}

function labelOf(sheet, ship: string, module: string) {
  return tile(sheet, ship, module).getAttribute("aria-label");
}

async function commission(gm, name: string) {
  return gm.importEntry(await gm.packEntry("galleons", name));
}

/** With no scene at all. Ann owns only the brig's helmsman, and Bob only its rocket gunner. */
async function encounter() {
  const setting = await preparedWorld(["galleons"], {}, async (world, gm) => {
    const [brig, frigate] = [await commission(gm, "Lantern Brig"), await commission(gm, "Corsair Frigate")];
    const helmsman = await hire(gm, "Helmsman Oren Vash", { userId: world.userId("Ann") });
    const gunner = await hire(gm, "Gunner Brunna Flint", { userId: world.userId("Bob") });
    await seatCrew(gm, brig, helmsman, "Helm");
    await seatCrew(gm, brig, gunner, "Rocket rack");
    for (const ship of [brig, frigate]) {
      await gm.click(button(await gm.openSheet(ship), "Join the battle"));
      await closeWindows(gm);
    }
    await gm.click(button(gm.tracker, "Begin Combat"));
    return { brig, frigate, helmsman, gunner };
  });
  const [ann, bob] = [await setting.world.join("Ann"), await setting.world.join("Bob")];
  const [helm, gun] = [await ann.openSheet(setting.helmsman), await bob.openSheet(setting.gunner)];
  return { ...setting, ann, bob, helm, gun };
}

test("two players declare at the same moment, and a full round plays", async () => {
  const { world, gm, ann, bob, frigate, helm, gun } = await encounter();
  const row = (name) => gm.tracker.locator(".combatant", { has: gm.page.getByText(name, { exact: true }) });
  await bob.click(tile(gun, "Corsair Frigate", "Starboard Deck"));
  await Promise.all([button(helm, /^Close in/).click(), button(gun, "Fire Rocket rack +6").click()]);
  await world.settled();
  expect(await helm.getByRole("list", { name: "Declared" }).getByRole("listitem").count()).toBe(2);
  expect(await button(gun, /^Close in|^Fire Slug/).count()).toBe(0);
  expect(
    await row("Lantern Brig")
      .getByRole("img", { name: /^Waiting for/ })
      .count(),
  ).toBe(1);
  await Promise.all([button(helm, "Done declaring").click(), button(gun, "Done declaring").click()]);
  await world.settled();
  expect(await row("Lantern Brig").getByRole("img", { name: "Declared" }).count()).toBe(1);
  await insist(world, button(helm, "Roll initiative"));
  expect(lastNotice(ann)).toContain("Not every ship has declared");

  const enemy = await gm.openSheet(frigate);
  for (const order of [/^Flee/, "Fire all in range", "Done declaring"]) await gm.click(button(enemy, order));
  expect(await ann.page.locator("body").innerHTML()).not.toMatch(/at Lantern Brig|Rum|Plunder/);
  expect(await ann.messages.count()).toBe(0);

  await world.rollNext(d20s(18, 4));
  await ann.click(button(ann.tracker, "Roll initiative: Helmsman Oren Vash"));
  await gm.click(row("Corsair Frigate").locator("[data-action=rollInitiative]"));
  expect(await activeRow(bob).locator(".name").innerText()).toBe("Lantern Brig");

  // 6 + 8 - 2 hits Defence 12, and 9 wrecks the deck. It explodes for 6, and the rum beside it catches.
  await world.rollNext([
    [20, 6],
    [10, 9],
    [20, 2],
    [10, 6],
    [20, 5],
  ]);
  await bob.click(button(gun, /^Fire: Rocket rack/));
  const card = await bob.messages.last().innerText();
  expect(card).toMatch(/Starboard Deck[^]*Explodes[^]*Quarters[^]*Spirit Room \(Rum\)[^]*On fire/);
  expect(card).not.toMatch(/Defence|→/);
  expect(await gm.messages.last().innerText()).toMatch(/Defence 12[^]*Quarters: 6 → 0/);
  expect(await labelOf(gun, "Corsair Frigate", "Spirit Room")).toContain("On fire");

  // 5 + 7 against 7 + 4.
  await world.rollNext(d20s(5, 7));
  await ann.click(button(helm, /^Steer/));
  expect(await helm.getByRole("group", { name: "Corsair Frigate at 2" }).count()).toBe(1);
  await ann.click(button(helm, "End turn"));

  expect(await enemy.locator("li.lost").innerText()).toContain("Rocket rack");
  await world.rollNext([
    [20, 11],
    [5, 1],
    [6, 4],
  ]);
  await gm.click(button(enemy, /^Fire: Slug thrower/));
  expect(await labelOf(helm, "Lantern Brig", "Helm")).toContain("5/9 hp");
  await world.rollNext([[6, 3]]);
  await nextTurn(gm);
  expect(await labelOf(enemy, "Corsair Frigate", "Craft Shop")).toContain("3/6 hp");
  expect(await gun.innerText()).toContain("Round 2. Declare");
  expect([await activeRow(ann).count(), world.unrolled]).toEqual([0, 0]);
});

test(
  "the GM rules on position, cargo and skill; players repair, change post and roll in rotation",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, ann, bob, brig, helm, gun } = await encounter();
    await useMenu(gm, "Initiative is rolled by", "rotation");
    await world.settled();
    const sheet = await gm.openSheet(brig);
    await gm.click(tile(sheet, "Lantern Brig", "Starboard Deck"));
    for (const ruling of ["Exposed", "Weapon bears"]) await gm.click(button(sheet, ruling));
    expect(await labelOf(gun, "Lantern Brig", "Starboard Deck")).toMatch(/Sheltered.*does not bear/);

    await gm.click(tile(sheet, "Lantern Brig", "Cargo Hold"));
    await gm.click(button(sheet, "Edit"));
    await gm.dialog.getByLabel("Repairs take").selectOption("technology");
    await gm.dialog.getByLabel("Hidden from its own crew").check();
    await gm.click(button(gm.dialog, "Save"));
    await gm.click(button(sheet, "Hazard aboard"));
    await gm.dialog.getByLabel("Damage in hit points").fill("9");
    await world.rollNext(d20s(6));
    await gm.click(button(gm.dialog, "Resolve"));
    expect(await gm.messages.last().innerText()).toContain("Lamp oil");
    expect(await bob.page.locator("body").innerHTML()).not.toContain("Lamp oil");
    expect(await bob.run("return game.messages.contents.at(-1).rolls.length;")).toBe(0);

    await bob.click(button(gun, "Change post"));
    await bob.dialog.getByLabel("Post").selectOption({ label: "Slug thrower" });
    await bob.click(button(bob.dialog, "Save"));
    expect(await button(gun, "Fire Slug thrower +8").count()).toBe(1);
    await bob.click(button(gun.getByRole("group", { name: "Repair Cargo Hold" }), "Gunner Brunna Flint +5"));

    const rollers = [];
    for (const round of [1, 2]) {
      await gm.click(button(sheet, "Done declaring"));
      rollers.push(await button(helm, "Roll initiative").innerText());
      await world.rollNext(d20s(20));
      await gm.click(button(sheet, "Roll initiative"));
      await world.rollNext(d20s(1));
      await nextTurn(gm);
      if (round === 2) break;
      await world.rollNext(d20s(2, 10));
      await bob.click(button(gun, /^Repair: /));
      await nextTurn(gm, 2);
    }
    expect(new Set(rollers).size).toBe(2);
    expect(await labelOf(helm, "Lantern Brig", "Cargo Hold")).toContain("1/9 hp · repair left: 2");

    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    expect(await labelOf(sheet, "Lantern Brig", "Cargo Hold")).toContain("1/9 hp · repair left: 3");
    await gm.click(button(sheet, "Repair in safety"));
    await gm.click(button(gm.dialog, "Repair"));
    expect(await labelOf(helm, "Lantern Brig", "Cargo Hold")).toContain("9/9 hp");
    expect(ann.notifications).toEqual([]);
  },
);

test("a chain on an unlinked token is one card, one write and one undo", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const base = await commission(gm, "Lantern Brig");
  const [one, two] = [
    await gm.placeActor(base, { i: 5, j: 5 }, { name: "One" }),
    await gm.placeActor(base, { i: 5, j: 8 }, { name: "Two" }),
  ];
  const combat = await gm.toggleCombat(one.token, two.token);
  await gm.toggleCombat((await launch(gm, "Wasp", { i: 9, j: 9 })).token);
  expect(lastNotice(gm)).toContain("Wasp is a 3e ship, and this battle is fought with galleons");
  await gm.click(button(gm.tracker, "Begin Combat"));
  expect(await gm.source(combat)).toMatchObject({ combatants: [{}, {}], system: { ruleset: "galleon" } });

  const sheet = await gm.openSheet(one.token);
  const plans = () => sheet.locator("[data-tab=bridge] .ws-tile .reading").allTextContents();
  const whole = await plans();
  await gm.click(tile(sheet, "One", "Port Deck"));
  await gm.click(button(sheet, "Hazard aboard"));
  await gm.dialog.getByLabel("Damage in hit points").fill("9");
  await world.rollNext([
    [20, 1],
    [10, 9],
    [20, 1],
  ]);
  const earlier = world.writes.length;
  await gm.click(button(gm.dialog, "Resolve"));
  expect(await plans()).toEqual(["9/9", "Out", "Out", "9/9", "6/6", ...whole.slice(5)]);
  expect(world.writes.slice(earlier).filter(({ type }) => type !== "Setting")).toHaveLength(2);
  await gm.click(button(gm.messages, "Undo"));
  expect(await plans()).toEqual(whole);
  expect(await labelOf(sheet, "One", "Cargo Hold")).toMatch(/9\/9 hp · hit on 3 of 5 · Lamp oil/);

  await nextTurn(gm);
  await gm.click(button(gm.tracker, "Previous Turn"));
  await gm.click(button(gm.dialog, "Undo and step back"));
  expect([await activeRow(gm).count(), await button(sheet, "Done declaring").count()]).toEqual([0, 1]);
});

test("a galleon is built from nothing, by drag and by keyboard", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const ship = await gm.create("Actor", { name: "Keel", type: "galleon" });
  const sheet = await openTab(gm, ship, "Deck plan");
  const plan = sheet.getByRole("group", { name: "Deck plan", exact: true });
  const space = (cell) => plan.locator(`[data-cell="${cell}"]`);
  const drop = async (pack, name, cell) => gm.drop(await gm.packEntry(pack, name), space(cell));
  const placeOf = async (name) => {
    const { row, column } = (await gm.source(ship)).items.find((item) => item.name === name).system;
    return [row, column];
  };

  await drop("modules", "Cargo Hold I", 1);
  expect(lastNotice(gm)).toContain("must be its Helm");
  await drop("modules", "Helm III", 0);
  await drop("weapons", "Rocket", 0);
  expect(lastNotice(gm)).toContain("no empty Weapons Deck");
  await drop("modules", "Weapons Deck II", 2);
  await drop("weapons", "Heavy Catapult", 2);
  expect(lastNotice(gm)).toContain("no figures");
  await drop("weapons", "Rocket", 2);
  await gm.click(button(sheet, "Add Weapons Deck"));
  expect([await placeOf("Weapons Deck II"), await placeOf("Weapons Deck")]).toEqual([
    [1, 2],
    [1, 1],
  ]);
  expect(await space(2).getAttribute("aria-label")).toMatch(/9\/9 hp.*Rocket/);
  await gm.click(button(sheet, "Move Rocket to the next deck"));
  expect(await space(1).getAttribute("aria-label")).toMatch(/6\/6 hp.*Rocket/);

  await space(0).dragTo(space(2));
  await world.settled();
  expect([await placeOf("Helm III"), await placeOf("Weapons Deck II")]).toEqual([
    [1, 2],
    [1, 0],
  ]);
  await space(2).focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight"]) {
    await gm.page.keyboard.press(key);
    await world.settled();
  }
  expect(await placeOf("Helm III")).toEqual([0, 3]);

  await edit(world, sheet.getByLabel("Size Rating"), "2");
  await gm.click(button(sheet, "Add Craft Shop"));
  expect(lastNotice(gm)).toContain("its limit of modules is 3");
  await button(plan, /^Helm III/).press("Enter");
  await world.settled();
  await edit(world, gm.page.getByLabel("Hit points", { exact: true }), "20");
  expect(await button(plan, /^Helm III/).getAttribute("aria-label")).toContain("20/20 hp");
});

test("a galleon's weapons show their odds, work from the hotbar and obey the GM's override", async () => {
  const { world, gm, ann, brig, frigate, gun } = await encounter();
  const sheet = await gm.openSheet(brig);
  const rocket = (panel) => panel.locator(".ws-deeds [data-item-id]", { hasText: "Rocket rack" });
  // +8 against Defence 12 hits on 4, for 1d10.
  expect(await rocket(sheet).innerText()).toContain("85% to hit · 4.7 expected");
  expect(await rocket(gun).innerText()).not.toContain("%");
  await gm.setSetting("wildspace", "enemies", "figures");
  expect(await rocket(gun).innerText()).toContain("85% to hit");
  expect(await gun.innerHTML()).not.toMatch(/Rum|Plunder/);

  await gm.dragToHotbar(rocket(sheet), 1);
  await gm.pressHotbar(1);
  expect(await gun.getByRole("list", { name: "Declared" }).innerText()).toContain("Rocket rack at Corsair");
  await world.rollNext(d20s(4, 18));
  await nextTurn(gm);
  expect(await activeRow(gm).innerText()).toContain("Corsair Frigate");

  await gm.pressHotbar(1);
  expect(lastNotice(gm)).toContain("Lantern Brig");
  await world.rollNext(d20s(1));
  await gm.click(button(sheet, "Override"));
  expect(await ann.messages.last().innerText()).toMatch(/Rocket rack[^]*Miss[^]*Allowed against the rules/i);
  await ann.click(button(await openRow(ann, "Lantern Brig"), /latest attack/i));
  expect(await ann.page.locator(".chat-popout").innerText()).toContain("Rocket rack");

  await gm.click(button(await gm.openSheet(frigate), /^Autopilot/));
  expect(await activeRow(ann).innerText()).toContain("Lantern Brig");
});
