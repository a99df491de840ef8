// A crewed ship whose captain carries loot, for the tests of the hold.
import type { Seat } from "../../double/seat.ts";
import { goodsOf } from "./host-goods.ts";
import { crewedDuel, found, type HostId, send } from "./hosts.ts";

/** Ann's Ilse commands the hammership, which Ann does not own. Ilse has the goods, 2 pp and 3 gp. */
export async function withLoot(id: HostId) {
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
export const stacks = (seat: Seat, actor: string, name: string) =>
  seat.run<number[]>(
    `return ${found(actor)}.items.filter(({ name }) => name === "${name}").map(({ system }) => system.quantity)`,
  );
export const coinOf = (seat: Seat, actor: string) => seat.run(`return ${found(actor)}.system.currency`);
export const purseOf = (seat: Seat, ship: string) => seat.run(`return ${found(ship)}.system.stores.gold`);
export const order = (seat: Seat, command: object) => seat.run(`return (${send(command)})?.code ?? null`);
export const POTION = "Potion of Healing";
