// Between battles, by clicks, in the system and in the module.
import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import { describePackages } from "./module/hosts.ts";
import { playFewBattles } from "../support/browser.ts";
import {
  answer,
  beginBattle,
  button,
  closeWindows,
  duel,
  duelAlone,
  edit,
  hire,
  hullOf,
  lastNotice,
  openTab,
  seatCrew,
  systemOf,
  wordsOf,
} from "./helpers.ts";
import { slowly } from "./typist.ts";

const DAY = 86_400;
const clock = (seat: Seat) => seat.run<number>("return game.time.worldTime");
const lastCard = (seat: Seat) => seat.messages.last();
const storesOf = async (seat: Seat, ship: string) => (await systemOf(seat, ship)).stores;
const itemsOf = (seat: Seat, ship: string, type: string) =>
  seat.run<[string, number][]>(
    `return (await fromUuid("${ship}")).items.filter(({ type }) => type.endsWith("${type}")).map(({ name, system }) => [name, system.quantity ?? 1])`,
  );

describePackages((options) => {
  test("a battle ends on a card, from which the prize is stripped, sold or kept", async () => {
    const { world, gm, ann, hammer, squid } = await duel(options, { grid: { type: 4, distance: 300 } });
    await gm.update(squid.actor, { system: { stores: { gold: 700 } } });
    await beginBattle(world, gm, hammer, squid);
    await gm.update(squid.actor, { system: { hull: { value: 40 } } });
    await gm.run(
      `await (game.system.api ?? game.modules.get("wildspace-ships").api).send({ type: "surrender", ship: "${squid.actor}" })`,
    );
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    const report = gm.messages.filter({ hasText: "Prize: Squidship" });
    expect(await wordsOf(report)).toMatch(
      /Squidship Surrendered Took 5 damage Repairs: 10,000 gp and 5 days/,
    );
    expect(await wordsOf(lastCard(ann))).not.toContain("Repairs");

    expect(await button(await openTab(ann, hammer.actor, "Hold"), "Voyage").count()).toBe(0);
    await gm.click(button(report, "Strip"));
    await answer(gm, {}, "Strip");
    expect([(await storesOf(ann, hammer.actor)).gold, await itemsOf(gm, squid.actor, "weapon")]).toEqual([
      700,
      [],
    ]);
    await gm.click(button(lastCard(gm), "Undo"));
    expect([
      (await storesOf(ann, hammer.actor)).gold,
      (await itemsOf(gm, squid.actor, "weapon")).length,
    ]).toEqual([null, 3]);

    await gm.click(button(report, "Sell"));
    await answer(gm, { "Price in gp": "1,200" }, "Sell");
    expect((await storesOf(ann, hammer.actor)).gold).toBe(1900);
    await gm.click(button(lastCard(gm), "Undo"));

    await gm.click(button(report, "Keep"));
    await answer(gm, { "Prize crew": "4" }, "Keep");
    const kept = await ann.run(
      `const { actorLink, actor } = await fromUuid("${squid.token}"); return [actorLink, actor.isOwner, actor.system.hull.value, actor.system.stores.gold]`,
    );
    expect(kept).toEqual([true, true, 40, 700]);
    expect(await button(report, "Sell").count()).toBe(0);
  });

  test("a ship takes on stores, sails until its air is foul, and docks", async () => {
    const { world, gm, ann, hammer } = await duel(options, { grid: { type: 4, distance: 300 } });
    await gm.update(hammer.actor, { system: { hull: { value: 57 }, airCapacity: 400 } });
    const hold = await openTab(ann, hammer.actor, "Hold");
    await edit(world, hold.getByRole("group", { name: "Purse" }).locator("input"), "10000");
    await ann.click(button(hold, "Put in to port"));
    await answer(ann, { "Food in person-days": "1000" }, "Take on");
    expect(await storesOf(gm, hammer.actor)).toEqual({ gold: 9500, air: 400, food: 1000 });

    const sheet = await openTab(gm, hammer.actor, "Hold");
    await gm.click(button(sheet, "Voyage"));
    await gm.dialog.getByRole("textbox", { name: "Days", exact: true }).pressSequentially("15");
    await expect
      .poll(() => wordsOf(gm.dialog.locator(".ws-preview")))
      .toMatch(/sails for 15 days.*Foul from day/);
    expect(await clock(gm)).toBe(0);
    await answer(gm, {}, "Set sail");
    expect([await clock(ann), await wordsOf(hold.getByRole("group", { name: "Air" }))]).toEqual([
      15 * DAY,
      expect.stringContaining("Foul air"),
    ]);
    await gm.click(button(lastCard(gm), "Undo"));
    expect([await clock(ann), await storesOf(ann, hammer.actor)]).toEqual([
      0,
      { gold: 9500, air: 400, food: 1000 },
    ]);

    await gm.click(button(sheet, /dock/i));
    await answer(gm, {}, "Repair");
    expect([await hullOf(ann, hammer), (await storesOf(ann, hammer.actor)).gold, await clock(ann)]).toEqual([
      60,
      3500,
      3 * DAY,
    ]);
  });
});

test("cargo is dragged from ship to ship, in part, and comes back on Undo", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const from = await openTab(gm, squid.actor, "Hold");
  await gm.click(button(from, "Add cargo"));
  const lot = gm.page.locator(".application", { has: gm.page.getByLabel("Tons each") });
  await edit(world, lot.getByLabel("Quantity"), "12");
  const { uuid } = await gm.pickUp(from.locator("li.draggable", { hasText: "Cargo × 12" }));
  await closeWindows(gm);
  await gm.drop(uuid, await openTab(gm, hammer.actor, "Hold"));
  await answer(gm, { Quantity: "5" }, "Move");
  const both = async () => [
    await itemsOf(gm, squid.actor, "cargo"),
    await itemsOf(gm, hammer.actor, "cargo"),
  ];
  expect(await both()).toEqual([[["Cargo", 7]], [["Cargo", 5]]]);
  await gm.click(button(lastCard(gm), "Undo"));
  expect(await both()).toEqual([[["Cargo", 12]], []]);
});

test("the shipyard sells, warns, refits, forecasts and refreshes", async () => {
  const { world, gm, ann, hammer } = await duel();
  await gm.update(hammer.actor, {
    system: { stores: { gold: 70_000 }, hull: { value: 50 }, helm: { kind: "minor" } },
  });
  const yard = await openTab(ann, hammer.actor, "Construction");
  await ann.click(button(yard, "Buy a weapon"));
  await answer(ann, { Weapon: "Great Bombard · 10 tons · 60,000 gp" }, "Buy");
  await ann.click(button(yard, "Refit"));
  await answer(ann, {}, "Refit");
  expect(await systemOf(gm, hammer.actor)).toMatchObject({
    stores: { gold: 4000 },
    refits: ["plating"],
    armourRating: 5,
  });
  await edit(world, yard.getByLabel("Hold in tons"), "9");
  expect(await wordsOf(yard.locator(".ws-warnings"))).toMatch(/its hold takes 9\./);
  await ann.click(button(yard, "Buy a weapon"));
  await answer(ann, { Weapon: "Great Bombard · 10 tons · 60,000 gp" }, "Buy");
  expect(await wordsOf(ann.dialog)).toContain("That costs 60,000 gp");

  const sheet = await openTab(gm, hammer.actor, "Construction");
  const weapons = () =>
    gm.run<string[]>(`return (await fromUuid("${hammer.actor}")).items.map(({ name }) => name).sort()`);
  const armed = await weapons();
  await gm.run(`await (await fromUuid("${hammer.actor}")).items.getName("Bow heavy catapult").delete()`);
  await gm.click(button(sheet, "Refresh from compendium"));
  await answer(gm, { "Also restore its stock weapons": true }, "Refresh");
  expect([armed, await weapons()]).toEqual([expect.arrayContaining(["Great Bombard"]), armed]);
  expect(await systemOf(gm, hammer.actor)).toMatchObject({
    hull: { value: 50 },
    armourRating: 5,
    helm: { kind: "minor" },
  });
  expect(await wordsOf(sheet.locator(".ws-warnings"))).toBe(
    "Hammership is of 60 tons, and its helm moves no more than 50.",
  );
  await playFewBattles(gm.page);
  await gm.click(button(sheet, "Forecast a duel"));
  await answer(gm, { Against: "Wasp" }, "Forecast");
  await expect.poll(() => wordsOf(gm.page.locator(".ws-forecast"))).toMatch(/Hammership \d[\d.]*%.*Wasp/);
});

test("cargo is not doubled through an Actor's unlinked tokens, and a form sells only what it shows", async () => {
  const { gm, hammer, squid } = await duelAlone();
  const gem = await gm.run<string>(
    `return (await (await fromUuid("${hammer.actor}")).createEmbeddedDocuments("Item", [{ name: "Gem", type: "cargo", system: { price: 100 } }]))[0].uuid`,
  );
  await gm.drop(gem, await openTab(gm, `Actor.${squid.actor.split(".").at(-1)}`, "Hold"));
  expect([lastNotice(gm), await itemsOf(gm, squid.actor, "cargo")]).toEqual([
    expect.stringContaining("each would get a copy"),
    [],
  ]);
  await closeWindows(gm);

  await gm.click(button((await openTab(gm, hammer.actor, "Hold")).locator("li", { hasText: "Gem" }), "Sell"));
  await gm.update(gem, { system: { quantity: 10 } });
  await answer(gm, {}, "Sell");
  expect(await itemsOf(gm, hammer.actor, "cargo")).toEqual([["Gem", 9]]);
});

test("a kept prize's named crew may serve on, and undoing it gives a player back their rights", async () => {
  const { gm, ann, squid } = await duel();
  const helmsman = await hire(gm, "Helmsman Oren Vash");
  await gm.update(squid.actor, { system: { posts: { helm: { named: [helmsman], hands: 0 } } } });
  const keep = async (uuid: string) => {
    await gm.click(button(await openTab(gm, uuid, "Hold"), "Keep"));
    await answer(gm, { Captor: "Hammership", "Its own crew serve on": true }, "Keep");
    await closeWindows(gm);
  };
  await keep(squid.actor);
  const prize = await gm.run<string>(`return (await fromUuid("${squid.token}")).actor.uuid`);
  expect((await systemOf(gm, prize)).posts.helm.named).toEqual([helmsman]);

  await gm.click(button(lastCard(gm), "Undo"));
  expect([
    await gm.run(`return fromUuidSync("${prize}")`),
    (await systemOf(gm, squid.actor)).posts.helm.named,
  ]).toEqual([null, [helmsman]]);

  const wasp = await gm.importEntry(await gm.packEntry("ships", "Wasp"));
  await gm.grant(wasp, ann, "OBSERVER");
  await keep(wasp);
  await gm.click(button(lastCard(gm), "Undo"));
  expect((await gm.source(wasp)).ownership[ann.userId]).toBe(2);
});

test("a captain who owns no ship keeps the prize, moves and sells its cargo, and buys at the listed price", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.grant(hammer.actor, ann, "NONE");
  await seatCrew(gm, hammer.actor, await hire(gm, "Helmsman Oren Vash", ann), "Captain");
  await gm.run(
    `await (await fromUuid("${squid.actor}")).createEmbeddedDocuments("Item", [{ name: "Spice", type: "cargo", system: { quantity: 10, price: 100.5 } }])`,
  );
  await beginBattle(world, gm, hammer, squid);
  await gm.run(`await game.system.api.send({ type: "surrender", ship: "${squid.actor}" })`);
  await gm.click(button(gm.tracker, "End Combat"));
  await gm.click(button(gm.dialog, "Yes"));
  await gm.createScene({ name: "Port" });
  await gm.placeActor(hammer.actor, { i: 2, j: 2 }, { actorLink: true });
  expect(await ann.run("return canvas.scene.name")).toBe("Port");
  let hold = await openTab(ann, hammer.actor, "Hold");
  expect(await wordsOf(hold.getByRole("group", { name: "Prizes" }))).toMatch(/Squidship Keep Sell Strip/);
  await closeWindows(ann);
  await ann.click(button(ann.messages.filter({ hasText: "Prize: Squidship" }), "Keep"));
  await answer(ann, { "Prize crew": "4" }, "Keep");
  const prize = await ann.run<string>(`return (await fromUuid("${squid.token}")).actor.uuid`);
  await ann.click(button(await openTab(ann, prize, "Hold"), "Move Spice"));
  await answer(ann, { Quantity: "5" }, "Move");
  await closeWindows(ann);
  hold = await openTab(ann, hammer.actor, "Hold");
  await ann.click(button(hold, "Sell Spice"));
  await answer(ann, {}, "Sell");
  expect([(await storesOf(gm, hammer.actor)).gold, await itemsOf(gm, prize, "cargo")]).toEqual([
    502.5,
    [["Spice", 5]],
  ]);

  await ann.click(button(await openTab(ann, hammer.actor, "Construction"), "Buy a weapon"));
  await answer(ann, { Weapon: "Light Ballista · 1 ton · 400 gp" }, "Buy");
  expect((await storesOf(gm, hammer.actor)).gold).toBe(102.5);
  await gm.click(button(gm.messages.filter({ hasText: "Spice" }).last(), "Undo"));
  expect(lastNotice(gm)).toMatch(/changed since.*The latest card in the way begins “Hammership buys/);
  const builder = await gm.openMenu("wildspace.EncounterBuilder");
  expect(await builder.getByRole("checkbox", { name: "Hammership" }).isChecked()).toBe(true);
});

test("two who type in one purse at once are both counted, and what is dropped on a ship is not doubled", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.update(hammer.actor, { system: { stores: { gold: 10_000 } } });
  const purses = [];
  for (const seat of [gm, ann]) {
    const hold = await openTab(seat, hammer.actor, "Hold");
    purses.push(hold.getByRole("group", { name: "Purse" }).locator("input"));
    await purses.at(-1).fill("+500");
  }
  await slowly(world, () => Promise.all(purses.map((purse) => purse.blur())));
  expect((await storesOf(ann, hammer.actor)).gold).toBe(11_000);
  expect(await wordsOf(lastCard(ann))).toContain("Purse: +500 gp 10,500 gp → 11,000 gp");
  await gm.click(button(lastCard(gm), "Undo"));
  expect((await storesOf(ann, hammer.actor)).gold).toBe(10_500);

  const sheet = await openTab(gm, hammer.actor, "Hold");
  const salt = await gm.create("Item", { name: "Salt", type: "cargo", system: { quantity: 3, tons: 0.25 } });
  for (let drops = 0; drops < 2; drops++) await gm.drop(salt, sheet);
  expect(await itemsOf(ann, hammer.actor, "cargo")).toEqual([["Salt", 6]]);
  expect(await wordsOf(sheet.locator("li", { hasText: "Salt" }))).toContain("1.5 tons");

  const armament = async () => [
    (await itemsOf(gm, squid.actor, "weapon")).length,
    (await itemsOf(gm, hammer.actor, "weapon")).length,
  ];
  const [from, to] = await armament();
  await gm.drop(
    await gm.run<string>(`return (await fromUuid("${squid.actor}")).items.contents[0].uuid`),
    sheet,
  );
  expect(await armament()).toEqual([from - 1, to + 1]);

  // The battle is read from the consort's side, which is in no combat.
  await beginBattle(world, gm, squid);
  await gm.click(button(sheet, "Voyage"));
  await answer(gm, { Days: "3" }, "Set sail");
  expect([await wordsOf(gm.dialog), await clock(gm)]).toEqual([
    expect.stringContaining("Squidship is in the middle of a battle"),
    0,
  ]);
});
