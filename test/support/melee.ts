// A fleet action of 17 ships, 11 of which lie in four piles.
import type { Placed, Seat } from "../double/seat.ts";

/** Each ship's name, class, side, hex and heading, in the order in which they act. */
export const MELEE = [
  ["Resolute", "Hammership", "Navy", 0, 0, 5],
  ["Black Consort", "Squidship", "Pirates", 0, 0, 2],
  ["Gadfly", "Wasp", "Pirates", 0, 0, 3],
  ["Vigilant", "Man-o-war", "Navy", 3, -3, 0],
  ["Widowmaker", "Deathspider", "Slavers", 3, -3, 2],
  ["Kestrel", "Damselfly", "Navy", 3, -3, 4],
  ["Thrall", "Mindspider", "Slavers", 3, -3, 1],
  ["Good Fortune", "Tradesman", "Navy", -3, 3, 4],
  ["Red Lamprey", "Lamprey", "Pirates", -3, 3, 1],
  ["Deep Thought", "Nautiloid", "Slavers", 4, -1, 2],
  ["Sting", "Scorpion", "Pirates", 4, -1, 5],
  ["Sovereign", "Armada", "Navy", -3, 0, 5],
  ["Swift", "Flitter", "Navy", -1, -2, 5],
  ["Halcyon", "Swan Ship", "Navy", -4, 2, 4],
  ["Cutthroat", "Dragonship", "Pirates", -2, 1, 3],
  ["Night Hag", "Viper", "Pirates", 1, -3, 1],
  ["Old Misery", "Whaleship", "Slavers", 5, -3, 2],
] as const;

const GRAPPLES = [
  ["Resolute", "Black Consort"],
  ["Good Fortune", "Red Lamprey"],
  ["Vigilant", "Widowmaker"],
];
const BURNING = ["Good Fortune", "Sting"];

/** Sets the melee up on a new scene and begins it. Beyond 17 ships, it is repeated across the scene. */
export async function beginMelee(gm: Seat, count: number = MELEE.length): Promise<Record<string, Placed>> {
  return gm.run(`
    const [melee, grapples, burning] = ${JSON.stringify([MELEE, GRAPPLES, BURNING])};
    const { gestures } = double;
    const classes = {};
    for (const [, kind] of melee) {
      const { name } = game.packs.find(({ metadata }) => metadata.name.startsWith("ships")).index
        .find(({ name }) => name.toLowerCase().replace(/\\W/g, "") === kind.toLowerCase().replace(/\\W/g, ""));
      classes[kind] = fromUuidSync(await gestures.importEntry(gestures.packEntry("ships", name)));
    }
    const drafts = [];
    for (let index = 0; index < ${count}; index++) {
      const [[name, kind, side, q, r, heading], copy] = [melee[index % 17], Math.floor(index / 17)];
      const cube = { q: q + 10 + 11 * (copy % 4), r: r + 4 + 8 * Math.floor(copy / 4) - 5 * (copy % 4) };
      const { x, y } = canvas.grid.getCenterPoint({ ...cube, s: -cube.q - cube.r });
      const delta = { system: { side, speed: 1 } };
      const token = await classes[kind].getTokenDocument({ name: copy ? name + " " + copy : name, delta }, { parent: canvas.scene });
      const centre = token.getCenterPoint({ x: 0, y: 0 });
      const _id = "melee" + String(index).padStart(11, "0");
      drafts.push({ ...token.toObject(), _id, x: Math.round(x - centre.x), y: Math.round(y - centre.y), rotation: 60 * heading });
    }
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", drafts, { keepId: true });
    const named = (name) => tokens.find((token) => token.name === name).actor;
    const combat = fromUuidSync(await gestures.toggleCombat(tokens.map(({ uuid }) => uuid)));
    await combat.updateEmbeddedDocuments("Combatant", combat.combatants.map(({ id }, index) => ({ _id: id, initiative: 22 - (17 * index) / ${count} })));
    await combat.startCombat();
    const { send } = game.system.api ?? game.modules.get("wildspace-ships").api;
    for (const [ship, other] of grapples)
      await send({ type: "addCondition", ship: named(ship).uuid, kind: "grappled", subject: named(other).uuid });
    for (const ship of burning) await send({ type: "addCondition", ship: named(ship).uuid, kind: "fire" });
    return Object.fromEntries(tokens.map(({ name, uuid, actor }) => [name, { token: uuid, actor: actor.uuid }]));`);
}
