// A host's Items and coin are neither lost nor doubled, by a fault or by any order of play.
import { expect, test } from "vitest";
import { Chance } from "../../invariants/chance.ts";
import { button } from "../helpers.ts";
import { coinOf, order, POTION, stacks, withLoot } from "./hold.ts";
import { found, send } from "./hosts.ts";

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
