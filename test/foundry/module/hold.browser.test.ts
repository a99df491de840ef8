// A host's Items and coin in the hold.
import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import { Chance } from "../../invariants/chance.ts";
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
import { goodsOf } from "./host-goods.ts";
import { crewedDuel, describeHosts, found, type HostId, inHost, send, undo } from "./hosts.ts";

/** Ann's Ilse commands the hammership, which Ann does not own. Ilse has the goods, 2 pp and 3 gp. */
async function withLoot(id: HostId) {
  const table = await crewedDuel(id);
  const { gm, ilse, toma } = table;
  const items = JSON.stringify(Object.values(goodsOf(id)).flat());
  await gm.run(
    `await Item.implementation.createDocuments(${items}, { parent: ${found(ilse)}, keepId: true })`,
  );
  await gm.update(ilse, { system: { currency: { pp: 2, gp: 3, sp: 0, cp: 0 } } });
  await gm.update(toma, { system: { currency: { pp: 0, gp: 0, sp: 0, cp: 0 } } });
  const itemOn = (actor: string, name: string) =>
    gm.run<string>(`return ${found(actor)}.items.getName("${name}").uuid`);
  const lotOn = async (actor: string, name: string) => (await itemOn(actor, name)).split(".").at(-1);
  return { ...table, ship: table.hammer.actor, itemOn, lotOn };
}

/** The size of each stack or lot of that name. */
const stacks = (seat: Seat, actor: string, name: string) =>
  seat.run<number[]>(
    `return ${found(actor)}.items.filter(({ name }) => name === "${name}").map(({ system }) => system.quantity)`,
  );
const coinOf = (seat: Seat, actor: string) => seat.run(`return ${found(actor)}.system.currency`);
const purseOf = (seat: Seat, ship: string) => seat.run(`return ${found(ship)}.system.stores.gold`);
const order = (seat: Seat, command: object) => seat.run(`return (${send(command)})?.code ?? null`);
const POTION = "Potion of Healing";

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
    const { world, gm, ship, ilse, toma, itemOn, lotOn } = await withLoot(id);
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

    const take = { type: "takeItem", ship, item: await lotOn(ship, "Flame Tongue"), person: toma };
    expect([await order(ann, take), await order(gm, take)]).toEqual(["Loot.notYours", null]);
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

test(
  "a move is whole or absent, wherever the referee is cut off or refused",
  { tags: ["sweep"], timeout: 300_000 },
  async () => {
    const { world, gm, ship, ilse, itemOn, lotOn } = await withLoot("dnd5e");
    const census = () =>
      gm.run(`const count = (uuid, name) => fromUuidSync(uuid).items.filter((one) => one.name === name).length;
      const { pp, gp } = fromUuidSync("${ilse}").system.currency;
      return [count("${ship}", "Chest") + count("${ilse}", "Chest"), count("${ship}", "Chest") + count("${ilse}", "Rope"),
        10 * pp + gp + fromUuidSync("${ship}").system.stores.gold]`);
    const moveChest = async () =>
      (await stacks(gm, ship, "Chest")).length > 0
        ? { type: "takeItem", ship, item: await lotOn(ship, "Chest"), person: ilse }
        : { type: "loadItem", ship, item: await itemOn(ilse, "Chest") };
    const pay = async () => ({ type: "payIn", ship, person: ilse, gold: 1 });
    for (let afterWrites = 1; afterWrites <= 5; afterWrites++)
      for (const next of [moveChest, moveChest, pay]) {
        const command = await next();
        world.cutOff(gm, { afterWrites });
        await gm.run(`void ${send(command).replace("await ", "")}`);
        await gm.reload();
        expect(await census(), `${command.type} cut after ${afterWrites}`).toEqual([1, 1, 23]);
      }
    for (const kind of ["create Item", "delete Item", "update Actor"])
      for (const next of [moveChest, pay, moveChest]) {
        const command = await next();
        const mend = world.spoil(gm, "reject", ({ action, type }) => `${action} ${type}` === kind, 2);
        await order(gm, command);
        mend();
        expect(await census(), `${command.type} with ${kind} rejected`).toEqual([1, 1, 23]);
        await order(gm, await next());
      }

    // The entry is made but never marked as settled, and the next referee must not pay Ilse's coin back.
    world.spoil(gm, "lose", ({ key }) => String(key).endsWith("settled"));
    await order(gm, await pay());
    await gm.update(ilse, { system: { currency: { pp: 0, gp: 0 } } });
    await gm.reload();
    expect(await coinOf(gm, ilse)).toMatchObject({ pp: 0, gp: 0 });
  },
);

test(
  "seeded random play conserves potions and coin between two ships and two characters",
  { tags: ["sweep"], timeout: 300_000 },
  async () => {
    const { gm, ship, squid, ilse, toma } = await withLoot("dnd5e");
    const [chance, ships, people] = [new Chance(7), [ship, squid.actor], [ilse, toma]];
    const stacksOf = (all: string[]) =>
      gm.run(
        `return ${JSON.stringify(all)}.flatMap((holder) => fromUuidSync(holder).items.filter(({ name }) => name === "${POTION}").map(({ id, uuid, system }) => ({ holder, id, uuid, quantity: system.quantity })))`,
      );
    const copper = () =>
      gm.run(
        `return ${JSON.stringify([...ships, ...people])}.map((uuid) => fromUuidSync(uuid).system).reduce((sum, { stores, currency: { pp = 0, gp = 0, sp = 0, cp = 0 } = {} }) => sum + Math.round(100 * (stores?.gold ?? 0)) + 1000 * pp + 100 * gp + 10 * sp + cp, 0)`,
      );
    await gm.update(await gm.run(`return ${found(ilse)}.items.getName("${POTION}").uuid`), {
      system: { quantity: 12 },
    });
    let [potions, undone] = [12, 0];
    for (let step = 0; step < 150; step++) {
      const [own, lot] = [chance.oneOf(await stacksOf(people)), chance.oneOf(await stacksOf(ships))];
      const [to, person, quantity] = [
        chance.oneOf(ships),
        chance.oneOf(people),
        chance.oneOf([undefined, 1, 2]),
      ];
      const gold = chance.between(1, 900) / 100;
      const roll = chance.between(1, 20);
      const cards = button(gm.messages, "Undo");
      if (roll === 1 && own) {
        await (own.quantity > 1
          ? gm.update(own.uuid, { system: { quantity: own.quantity - 1 } })
          : gm.delete(own.uuid));
        potions--;
      } else if (roll <= 8 && (await cards.count()) > 0) {
        const before = await cards.count();
        await gm.click(cards.nth(Math.max(0, before - chance.oneOf([1, 1, 2, 3, 6]))));
        undone += before - (await cards.count());
      } else {
        const commands = [
          own && { type: "loadItem", ship: to, item: own.uuid, quantity },
          lot && { type: "takeItem", ship: lot.holder, item: lot.id, person, quantity },
          lot && { type: "transfer", ship: lot.holder, target: to, item: lot.id, quantity },
          chance.oneOf([
            { type: "payIn", ship: to, person, gold },
            { type: "payOut", ship: to, people, gold },
          ]),
        ];
        await order(gm, chance.oneOf(commands.filter(Boolean)));
      }
      const held = (await stacksOf([...ships, ...people])).reduce((sum, one) => sum + one.quantity, 0);
      expect([held, await copper()], `step ${step}`).toEqual([potions, 2300]);
    }
    expect(undone).toBeGreaterThan(10);
  },
);
