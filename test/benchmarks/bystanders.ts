// Writes to documents that have nothing to do with a battle, for the benchmark and for the test of their cost.
import type { Seat } from "../double/seat.ts";

/** The least that the stand-in for dnd5e needs of an Actor. */
const HOST_FIGURES = {
  abilities: { dex: { value: 10 } },
  attributes: { hp: { value: 4, max: 4 } },
  skills: {},
  tools: {},
};

/** Makes someone who serves on no ship. Gives, for each kind of document, a script that creates, updates and deletes one. */
export async function bystanderWrites(gm: Seat): Promise<Record<string, string>> {
  const isSystem = await gm.run<boolean>("return game.system.id === 'wildspace'");
  const person = {
    name: "Dockhand",
    ...(isSystem ? { type: "crew" } : { type: "npc", system: HOST_FIGURES }),
  };
  const item = { name: "Knack", type: isSystem ? "feat" : "loot" };
  const uuid = await gm.create("Actor", person);
  const actor = `fromUuidSync("${uuid}")`;
  const cycle = (type: string, data: object, update: object, parent = "null"): string => `
    const made = await getDocumentClass("${type}").create(${JSON.stringify(data)}, { parent: ${parent} });
    await made.update(${JSON.stringify(update)});
    await made.delete();`;
  return {
    message: cycle("ChatMessage", { content: "Hello" }, { content: "Goodbye" }),
    actor: cycle("Actor", person, { name: "Porter" }),
    item: cycle("Item", item, { name: "Trick" }, actor),
    effect: cycle("ActiveEffect", { name: "Blessed" }, { disabled: true }, actor),
    token: cycle("Token", { actorId: uuid.split(".")[1], x: 500, y: 500 }, { rotation: 60 }, "canvas.scene"),
  };
}
