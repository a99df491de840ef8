// Two grappled ships, and what the tests of a deck fight do with them.
import type { Seat } from "../../double/seat.ts";
import type { World } from "../../double/world.ts";
import {
  answer,
  beginBattle,
  button,
  closeWindows,
  nextTurn,
  preparedWorld,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import { crewedShips, found, type HostId, HOSTS, inHost, send } from "./hosts.ts";

/** The hammership has just grappled the squidship, and it is still the hammership's turn. The first enemy token stands for three hands. */
export function grappled(id: HostId = "dnd5e") {
  return preparedWorld(["grappled"], inHost(id), async (world, gm) => {
    const ids = await crewedShips(world, gm, id);
    const { hammer, squid } = ids;
    const pirate = await gm.create("Actor", { name: "Pirate", type: "npc", ...HOSTS[id].character });
    await gm.update(squid.actor, { system: { fearless: true, posts: { deck: { hands: 16 } } } });
    await gm.update(squid.token, await gm.run(`const { x, y } = ${found(hammer.token)}; return { x, y }`));
    const battle = await beginBattle(world, gm, hammer, squid);
    await gm.run(send({ type: "addCondition", ship: hammer.actor, kind: "grappled", subject: squid.actor }));
    await closeWindows(gm);
    return { ...ids, pirate, battle };
  });
}

export const panel = (seat: Seat) => seat.tracker.locator(".ws-deck-panel");
export const status = (seat: Seat) => wordsOf(panel(seat).getByRole("status"));
export const sceneOf = (seat: Seat) => seat.run("return canvas.scene?.name");
export const clock = (seat: Seat) => seat.run<number>("return game.time.worldTime");
export const FIGHT = `game.combats.find((one) => one.flags["wildspace-ships"]?.boarding)`;
export const rows = (name: string) => `${FIGHT}.turns.filter(({ name }) => name.startsWith("${name}"))`;

export async function begin(gm: Seat, answers = {}) {
  await gm.click(button(gm.tracker, "Fight on deck"));
  await answer(gm, answers, "Begin the fight");
}

/** Goes to the last turn of the deck's round, as a macro would, and ends it with a click. */
export async function finishRound(gm: Seat) {
  await gm.run(`await ${FIGHT}.update({ turn: ${FIGHT}.turns.length - 1 })`);
  await nextTurn(gm);
}

/** Takes all the hit points of the first so many tokens with a name. */
export function fell(gm: Seat, name: string, count = 99) {
  return gm.run(`await Promise.all(${rows(name)}.sort((a, b) => a.name.localeCompare(b.name)).slice(0, ${count}).map(({ actor }) =>
    actor.update({ [actor.type === "npc" ? "system.attributes.hp.value" : "system.hitPoints.value"]: 0 })))`);
}

export const counts = (world: World) =>
  ["Actor", "Scene", "Combat"].map((type) => world.exportData().records[type]?.length ?? 0);
export const marines = async (gm: Seat, ship: string) => (await systemOf(gm, ship)).posts.deck.hands;

export async function choosePirates(gm: Seat, ship: string, pirate: string) {
  await gm.update(ship, { flags: { "wildspace-ships": { deck: { marines: pirate, hands: pirate } } } });
}
