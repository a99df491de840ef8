// Between battles, by clicks, in the system and in the module.
import { describe, expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import { inHost } from "../module/hosts.ts";
import {
  answer,
  beginBattle,
  button,
  closeWindows,
  duel,
  edit,
  hullOf,
  openTab,
  systemOf,
  wordsOf,
} from "./helpers.ts";

const DAY = 86_400;
const clock = (seat: Seat) => seat.run<number>("return game.time.worldTime");
const lastCard = (seat: Seat) => seat.messages.last();
const storesOf = async (seat: Seat, ship: string) => (await systemOf(seat, ship)).stores;
const itemsOf = (seat: Seat, ship: string, type: string) =>
  seat.run<[string, number][]>(
    `return (await fromUuid("${ship}")).items.filter(({ type }) => type.endsWith("${type}")).map(({ name, system }) => [name, system.quantity ?? 1])`,
  );
const shot = (seat, n) => process.env.SHOT && seat.screenshot("/tmp/s/" + n + ".png");

describe.each([
  ["the system", {}],
  ["the module", inHost("dnd5e")],
])("in %s", (_, options) => {
  test("a battle ends on a card, from which the prize is stripped and kept", async () => {
    const { world, gm, ann, hammer, squid } = await duel(options, { grid: { type: 4, distance: 300 } });
    await gm.update(squid.actor, { system: { stores: { gold: 700 } } });
    await beginBattle(world, gm, hammer, squid);
    await gm.update(squid.actor, { system: { hull: { value: 40 } } });
    await gm.run(
      `await (game.system.api ?? game.modules.get("wildspace-ships").api).send({ type: "surrender", ship: "${squid.actor}" })`,
    );
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    await shot(gm, "end");
    const report = gm.messages.filter({ hasText: "Prize: Squidship" });
    expect(await wordsOf(report)).toMatch(
      /Squidship Surrendered Took 5 damage Repairs: 10,000 gp and 5 days/,
    );
    expect(await wordsOf(lastCard(ann))).not.toMatch(/gp|Strip/);

    await gm.click(button(report, "Strip"));
    await shot(gm, "strip");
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

    await gm.click(button(report, "Keep"));
    await answer(gm, { "Prize crew": "4" }, "Keep");
    const kept = await ann.run(
      `const { actorLink, actor } = await fromUuid("${squid.token}"); return [actorLink, actor.isOwner, actor.system.hull.value, actor.system.stores.gold]`,
    );
    expect(kept).toEqual([true, true, 40, 700]);
    await shot(gm, "kept");
    await gm.click(button(report, "Sell"));
    await answer(gm, { "Price in gp": "1,200" }, "Sell");
    expect((await storesOf(ann, hammer.actor)).gold).toBe(1900);
  });

  test("a ship takes on stores, sails until its air is foul, and docks", async () => {
    const { world, gm, ann, hammer } = await duel(options, { grid: { type: 4, distance: 300 } });
    await gm.update(hammer.actor, { system: { hull: { value: 57 }, airCapacity: 400 } });
    const hold = await openTab(ann, hammer.actor, "Hold");
    await edit(world, hold.getByRole("group", { name: "Purse" }).locator("input"), "10000");
    await ann.click(button(hold, "Put in to port"));
    await shot(ann, "port");
    await answer(ann, { "Food in person-days": "1000" }, "Take on");
    expect(await storesOf(gm, hammer.actor)).toEqual({ gold: 9500, air: 400, food: 1000 });

    const sheet = await openTab(gm, hammer.actor, "Hold");
    await gm.click(button(sheet, "Voyage"));
    await gm.dialog.getByRole("textbox", { name: "Days", exact: true }).pressSequentially("15");
    await expect
      .poll(() => wordsOf(gm.dialog.locator(".ws-preview")))
      .toMatch(/sails for 15 days.*Foul from day/);
    await shot(gm, "voyage");
    expect(await clock(gm)).toBe(0);
    await answer(gm, {}, "Set sail");
    expect([await clock(ann), await wordsOf(hold.getByRole("group", { name: "Air" }))]).toEqual([
      15 * DAY,
      expect.stringContaining("Foul air"),
    ]);
    await shot(ann, "foul");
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
  const { world, gm, hammer, squid } = await duel();
  const from = await openTab(gm, squid.actor, "Hold");
  await gm.click(button(from, "Add cargo"));
  const lot = gm.page.locator(".application", { has: gm.page.getByLabel("Tons each") });
  await edit(world, lot.getByLabel("Quantity"), "12");
  await shot(gm, "cargo");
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
  await gm.update(hammer.actor, { system: { stores: { gold: 70_000 }, hull: { value: 50 } } });
  const yard = await openTab(ann, hammer.actor, "Construction");
  await ann.click(button(yard, "Buy a weapon"));
  await answer(ann, { Weapon: "Great Bombard · 10 tons · 60,000 gp" }, "Buy");
  await ann.click(button(yard, "Refit"));
  await shot(ann, "refit");
  await answer(ann, {}, "Refit");
  expect(await systemOf(gm, hammer.actor)).toMatchObject({
    stores: { gold: 4000 },
    refits: ["plating"],
    armourRating: 5,
  });
  await edit(world, yard.getByLabel("Hold in tons"), "9");
  expect(await wordsOf(yard.locator(".ws-warnings"))).toMatch(/its hold takes 9\./);
  await shot(ann, "yard");
  await ann.click(button(yard, "Buy a weapon"));
  await answer(ann, { Weapon: "Great Bombard · 10 tons · 60,000 gp" }, "Buy");
  expect(await wordsOf(ann.dialog)).toContain("That costs 60,000 gp");

  const sheet = await openTab(gm, hammer.actor, "Construction");
  await gm.click(button(sheet, "Refresh from compendium"));
  await answer(gm, {}, "Refresh");
  expect(await systemOf(gm, hammer.actor)).toMatchObject({ hull: { value: 50 }, armourRating: 5 });
  expect(await wordsOf(sheet.locator(".ws-warnings"))).toBe("");
  await gm.click(button(sheet, "Forecast a duel"));
  await answer(gm, { Against: "Wasp" }, "Forecast");
  await expect
    .poll(() => wordsOf(gm.page.locator(".ws-forecast")), { timeout: 60_000 })
    .toMatch(/Hammership.*%.*Wasp/);
  await shot(gm, "forecast");
});
