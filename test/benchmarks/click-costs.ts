// Counts what a click costs on the built system, in a world whose history is full.
import { HISTORY_LIMITS } from "../../src/engine/history/history.ts";
import type { Seat } from "../double/seat.ts";
import type { World } from "../double/world.ts";

export interface Cost {
  /** All that every tab sends. */
  bytes: number;
  /** Serial round trips until the last document is written. */
  tripsToResult: number;
  /** And until nothing more is sent. */
  trips: number;
  /** The most times that any one window of any tab is drawn. */
  draws: number;
}

/** A battle under way between a player's ship and so many others, after so many orders. */
export async function fleet(world: World, ships: number, orders = HISTORY_LIMITS.entries + 2) {
  const gm = await world.join("GM");
  await gm.run("for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close();");
  await gm.createScene({ width: 6000, height: 6000 });
  const ann = await world.join("Ann");
  const place = async (name: string, i: number, token: object) =>
    gm.placeActor(await gm.packEntry("ships", name), { i, j: 20 }, token);
  const hammer = await place("Hammership", 20, { actorLink: true });
  const squid = await place("Squidship", 23, { rotation: 180 });
  for (const { actor } of [hammer, squid]) await gm.update(actor, { system: { speed: 0 } });
  await gm.grant(hammer.actor, ann, "OWNER");
  const others = await gm.run<string[]>(`
    const { _id, ...model } = (await fromUuid("${squid.token}")).toObject();
    const copies = Array.from({ length: ${ships - 2} }, (_, index) => ({
      ...model,
      ...canvas.grid.getTopLeftPoint({ i: 28 + 2 * Math.floor(index / 14), j: 14 + 2 * (index % 14) }),
    }));
    for (let step = 0; step < ${orders}; step++)
      await (game.system.api ?? game.modules.get("wildspace-ships").api).send({ type: "steer", ship: "${hammer.actor}", steps: ["port"] });
    return (await canvas.scene.createEmbeddedDocuments("Token", copies)).map(({ uuid }) => uuid);`);
  await gm.toggleCombat(hammer.token, squid.token, ...others);
  await gm.run(`
    const [own, ...rest] = game.combat.combatants.contents;
    await game.combat.updateEmbeddedDocuments("Combatant", [own, ...rest].map(({ id }, index) => ({ _id: id, initiative: ${ships + 10} - index })));
    await game.combat.startCombat();`);
  return { gm, ann, hammer, squid };
}

async function costOf(world: World, seats: Seat[], act: () => Promise<unknown>): Promise<Cost> {
  for (const seat of seats) await seat.run("globalThis.draws = {};");
  world.network.startCounting();
  // With no delay, an answer can come between two requests that did not wait for each other.
  world.network.latency = 300;
  await act();
  await world.settled();
  world.network.latency = 0;
  const { sent } = world.network;
  const lastTrip = (requests: typeof sent) => Math.max(...requests.map(({ trip }) => trip));
  const draws = await Promise.all(seats.map((seat) => seat.run<number[]>("return Object.values(draws);")));
  return {
    bytes: sent.reduce((sum, { bytes }) => sum + bytes, 0),
    tripsToResult: lastTrip(sent.filter(({ kind }) => kind === "write")),
    trips: lastTrip(sent),
    draws: Math.max(...draws.flat()),
  };
}

/** A player steers and fires with both ships' sheets open, and the GM ends the round and the combat. */
export async function clickCosts(world: World, ships: number) {
  const { gm, ann, hammer, squid } = await fleet(world, ships);
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  for (const { token } of [hammer, squid]) await gm.openSheet(token);
  for (const seat of [gm, ann])
    await seat.run(
      `Hooks.on("renderApplicationV2", ({ id }) => { if (globalThis.draws) draws[id] = (draws[id] ?? 0) + 1; });`,
    );
  const cost = (within: Seat["tracker"], name: string | RegExp) =>
    costOf(world, [gm, ann], () => within.getByRole("button", { name }).first().dispatchEvent("click"));

  const move = await cost(sheet, /^Ahead/);
  await world.rollNext([
    [20, 15],
    [4, 1],
    [4, 1],
  ]);
  const shot = await cost(sheet, "Fire Bow heavy catapult");
  if (world.unrolled > 0) throw new Error(`The shot did not hit: ${JSON.stringify(ann.notifications)}`);
  const nextRound = await cost(gm.tracker, "Next Round");
  await gm.click(gm.tracker.getByRole("button", { name: "End Combat" }));
  const combat = await gm.run<object>("return game.combat.toObject()");
  const endCombat = await cost(gm.dialog, "Yes");
  return {
    gm,
    combat,
    costs: { move, shot, nextRound, endCombat },
    warnings: [...gm.notifications, ...ann.notifications],
  };
}
