// A host's Items and coin in the hold.
import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import {
  answer,
  button,
  closeWindows,
  lastNotice,
  newWorld,
  openTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import { coinOf, order, POTION, purseOf, stacks, withLoot } from "./hold.ts";
import { goodsOf } from "./host-goods.ts";
import { describeHosts, found, inHost, undo } from "./hosts.ts";

/** Drags a row of the hold to another sheet. */
async function dragOut(seat: Seat, row, to: string) {
  const data = JSON.stringify(await seat.pickUp(row));
  await (
    await seat.openSheet(to)
  ).evaluate((sheet, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    sheet.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, data);
  await seat.world.settled();
}

describeHosts((id) => {
  test("a player moves Items and coin in and out of the hold, and Undo neither doubles nor destroys them", async () => {
    const { world, gm, ship, ilse, toma, itemOn } = await withLoot(id);
    const ann = await world.join("Ann");
    const hold = await openTab(ann, ship, "Hold");
    await ann.drop(await itemOn(ilse, POTION), hold);
    await answer(ann, { Quantity: "3" }, "Put in the hold");
    for (const name of ["Potion of Flying", "Chest", "Fireball"])
      await ann.drop(await itemOn(ilse, name), hold);
    expect(lastNotice(ann)).toContain("Fireball is not something that can be carried");
    expect(await wordsOf(hold)).toMatch(
      /Potion of Healing × 3 1.5 lb · 150 gp Murky potion 0.5 lb · Unidentified Chest 4\d lb/,
    );
    expect(await ann.page.content()).not.toContain("Flying");
    expect([await stacks(gm, ilse, POTION), await stacks(gm, ilse, "Rope")]).toEqual([[2], []]);

    await ann.click(button(hold, `Take out ${POTION} × 3`));
    await answer(ann, { Quantity: "1" }, "Take out");
    expect([await stacks(gm, ilse, POTION), await stacks(gm, ship, POTION)]).toEqual([[3], [2]]);
    await gm.update(await itemOn(ilse, POTION), { system: { quantity: 2 } });
    await undo(gm);
    expect(lastNotice(gm)).toContain("Ilse has used or changed Potion of Healing since");

    await ann.click(button(hold, "Pay in"));
    await answer(ann, { "Sum in gp": "10.25" }, "Pay in");
    expect([await coinOf(gm, ilse), await purseOf(gm, ship)]).toEqual([
      { pp: 1, gp: 2, sp: 7, cp: 5 },
      10.25,
    ]);
    await ann.click(button(hold, "Share out"));
    await answer(ann, { "Sum in gp": "10.25" }, "Share out");
    expect([await coinOf(gm, toma), await purseOf(gm, ship)]).toEqual([{ pp: 0, gp: 5, sp: 1, cp: 2 }, 0.01]);
    await undo(gm);
    expect([(await coinOf(gm, toma)).gp, await purseOf(gm, ship)]).toEqual([0, 10.25]);

    await dragOut(ann, hold.getByText("Chest"), ilse);
    await expect.poll(() => stacks(gm, ilse, "Chest")).toEqual([1]);
    const inChest = `const { items } = ${found(ilse)}, chest = items.getName("Chest");
      return [...Object.values(chest.system.items ?? {}), ...items.filter(({ system }) => [system.container, system.containerId].includes(chest.id))].map(({ name }) => name)`;
    expect([await gm.run(inChest), await stacks(gm, ship, "Chest")]).toEqual([["Rope"], []]);
    await undo(gm);
    expect([await stacks(gm, ilse, "Rope"), await stacks(gm, ship, "Chest")]).toEqual([[], [1]]);

    const lot = await itemOn(ship, "Chest");
    const stored = (await systemOf(gm, lot)).item;
    await gm.click(button(await openTab(gm, ship, "Hold"), "Throw Chest overboard"));
    await answer(gm, {}, "Throw overboard");
    expect(await stacks(gm, ship, "Chest")).toEqual([]);
    await undo(gm);
    expect((await systemOf(gm, lot)).item).toEqual(stored);
  });

  test("rights, two seats at once, and every cause for refusing an Undo", { tags: ["sweep"] }, async () => {
    const { world, gm, ship, ilse, toma, itemOn } = await withLoot(id);
    const [ann, bob] = [await world.join("Ann"), await world.join("Bob")];
    const sword = { type: "loadItem", ship, item: await itemOn(ilse, "Flame Tongue") };
    const inSidebar = await gm.create("Item", goodsOf(id).potions);
    expect([
      await order(bob, sword),
      await order(ann, { ...sword, item: inSidebar }),
      await order(ann, { ...sword, item: "Actor.nobody" }),
      await order(ann, { type: "payIn", ship, person: toma, gold: 1 }),
      await order(ann, { type: "payIn", ship, person: ilse, gold: 23.01 }),
    ]).toEqual(["notYourShip", "Loot.gmAdds", "Loot.itemGone", "Loot.notYours", "Loot.tooLittleCoin"]);
    expect(new Set(await Promise.all([order(ann, sword), order(gm, sword)]))).toEqual(
      new Set([null, "Loot.itemGone"]),
    );

    await ann.click(button(await openTab(ann, ship, "Hold"), "Take out Flame Tongue"));
    await answer(ann, { To: toma }, "Take out");
    const given = await itemOn(toma, "Flame Tongue");
    expect(await gm.run(`return ${found(given)}.toObject()`)).toMatchObject({
      flags: { world: { heirloom: true } },
      system: { equipped: false, uses: { spent: 3 } },
    });
    await gm.update(given, { system: { equipped: true, uses: { spent: 4 } } });
    await undo(gm);
    expect(lastNotice(gm)).toContain("Toma has used or changed Flame Tongue since");
    await gm.delete(given);
    await undo(gm);
    expect(lastNotice(gm)).toContain("Toma no longer has Flame Tongue");
    expect(await stacks(gm, ship, "Flame Tongue")).toEqual([]);

    await order(gm, { type: "loadItem", ship, item: inSidebar, quantity: 40 });
    await order(ann, { type: "loadItem", ship, item: await itemOn(ilse, POTION) });
    expect([await stacks(gm, ship, POTION), await stacks(gm, ilse, POTION)]).toEqual([[45], []]);
    await undo(gm);
    expect([await stacks(gm, ship, POTION), await stacks(gm, ilse, POTION)]).toEqual([[40], [5]]);
    if (id === "D35E") await expect.poll(() => gm.run(`return ${found(ilse)}.load`)).toBe(48);

    await order(ann, { type: "payIn", ship, person: ilse, gold: 3 });
    await order(ann, { type: "payOut", ship, people: [toma], gold: 3 });
    await gm.update(toma, { system: { currency: { gp: 1 } } });
    await undo(gm);
    expect(lastNotice(gm)).toContain("Toma has only 1 gp left of the 3 gp");
    await gm.update(toma, { system: { currency: { pp: 1 } } });
    await undo(gm);
    expect([await coinOf(gm, toma), await purseOf(gm, ship)]).toEqual([{ pp: 0, gp: 8, sp: 0, cp: 0 }, 3]);
    // Ilse's 3 gp come back past a later payment of hers, and past a gain.
    await order(ann, { type: "payIn", ship, person: ilse, gold: 10 });
    await gm.update(ilse, { system: { currency: { gp: 7 } } });
    await gm.click(button(gm.messages, "Undo").nth(-2));
    expect([await coinOf(gm, ilse), await purseOf(gm, ship)]).toEqual([{ pp: 1, gp: 10, sp: 0, cp: 0 }, 10]);
    // The later one was a platinum piece, and comes back as one.
    await undo(gm);
    expect([await coinOf(gm, ilse), await purseOf(gm, ship)]).toEqual([{ pp: 2, gp: 10, sp: 0, cp: 0 }, 0]);
    await order(ann, { type: "loadItem", ship, item: await itemOn(ilse, "Chest") });
    await gm.delete(ship);
    await undo(gm);
    expect(lastNotice(gm)).toContain("its ship has been deleted");
  });
});

test("an Item outlasts a kept prize, a copy and the module being off", { tags: ["sweep"] }, async () => {
  const { world, gm, ship, squid, ilse, itemOn, lotOn } = await withLoot("dnd5e");
  const pack =
    await gm.run(`const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ name: "gear", label: "Gear", type: "Item" });
    const [chest] = await Item.implementation.createDocuments(${JSON.stringify(goodsOf("dnd5e").chest)}, { pack: pack.collection, keepId: true }); return chest.uuid`);
  await gm.drop(pack, await openTab(gm, squid.actor, "Hold"));
  await answer(gm, { Quantity: "3" }, "Put in the hold");
  await closeWindows(gm);
  await dragOut(gm, (await openTab(gm, squid.actor, "Hold")).getByText("Chest"), ship);
  await answer(gm, { Quantity: "1" }, "Move");
  await order(gm, { type: "loadItem", ship: squid.actor, item: await itemOn(ilse, POTION) });
  await order(gm, { type: "keepPrize", ship, target: squid.actor, hands: 1 });
  await gm.click(button(gm.messages.filter({ hasText: POTION }), "Undo"));
  expect([lastNotice(gm), await stacks(gm, ilse, POTION)]).toEqual([
    expect.stringContaining("cannot be undone"),
    [],
  ]);
  const kept = await gm.run(`return ${found(squid.token)}.actor.uuid`);
  await order(gm, { type: "stripPrize", ship, target: kept });
  const item = await lotOn(ship, "Chest");
  const copy = await gm.run(
    `return (await Actor.implementation.create({ ...${found(ship)}.toObject(), _id: null })).uuid`,
  );

  const without = await newWorld({ ...inHost("dnd5e", []), data: world.exportData() });
  await without.join("GM");
  const back = await (await newWorld({ ...inHost("dnd5e"), data: without.exportData() })).join("GM");
  expect(without.errors.splice(0).filter((error) => !/404.*\.svg/.test(error))).toEqual([]);
  expect(await order(back, { type: "takeItem", ship: copy, item, person: ilse })).toBeNull();
  expect([
    await stacks(back, ilse, "Rope"),
    await stacks(back, copy, "Chest"),
    await stacks(back, ship, "Chest"),
  ]).toEqual([[2, 2, 2, 2], [], [3]]);
});
