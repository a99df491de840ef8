import { beginBattle, button, preparedWorld, systemOf } from "../helpers.ts";
import { ITEMS_3E, ITEMS_5E, SLOTS_5E } from "./host-items.ts";
import { crewedShips, type HostId, inHost, postWindow } from "./hosts.ts";

/** Bob's Toma has the host's Items. It is the hammership's turn, and he has targeted the squidship, two hexes off. */
export async function armed(id: HostId) {
  const setting = await preparedWorld(["armed"], inHost(id), async (world, gm) => {
    const ids = await crewedShips(world, gm, id);
    await gm.setSetting("wildspace-ships", "heroes", true);
    const items = id === "dnd5e" ? Object.values(ITEMS_5E) : ITEMS_3E[id];
    await gm.run(`const toma = await fromUuid("${ids.toma}");
      await toma.createEmbeddedDocuments("Item", ${JSON.stringify(items)}, { keepId: true });`);
    if (id === "dnd5e") await gm.update(ids.toma, { system: { spells: SLOTS_5E } });
    await beginBattle(world, gm, ids.hammer, ids.squid);
    return ids;
  });
  const { world, gm, toma, squid } = setting;
  const bob = await world.join("Bob");
  await bob.target(squid.token);
  await bob.click(button(await bob.openSheet(toma), "Open your Post"));
  const own = (script: string) => bob.run(`const toma = await fromUuid("${toma}"); ${script}`);
  return {
    ...setting,
    bob,
    own,
    press: (name: RegExp) => bob.click(button(postWindow(bob), name)),
    undo: () => gm.click(button(gm.messages, "Undo").last()),
    /** All that a use can change. */
    everything: async () => [await gm.source(toma), await systemOf(gm, squid.actor)],
    slots: () => own("return [1, 2, 3, 4].map((level) => toma.system.spells[`spell${level}`].value)"),
    count: (name: string) => own(`return toma.items.getName("${name}")?.system.quantity ?? null`),
  };
}
