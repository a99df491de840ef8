// What effects cost on the built system: a volley of 30 weapons, and then a thousand shots.
import type { World } from "../double/world.ts";
import { watchEffects } from "../foundry/effects.ts";
import { inChromium, inWorld } from "./worlds.ts";

const WEAPONS = 30;
const VOLLEYS = 34;
const LIMITS = { frameMs: 4, seconds: 3, drawCalls: 20 };

/** Draws sixty frames a second until the effects are gone. The times leave out the painting itself. */
const PLAY = `
  const layer = () => canvas.interface.getChildByName("wildspace-effects");
  const frames = [];
  let [drawCalls, lastDrawn] = [0, 0];
  do {
    clock += 1000 / 60;
    const start = Performance.prototype.now.call(performance);
    canvas.app.ticker.update();
    frames.push(Performance.prototype.now.call(performance) - start);
    if (layer()?.children.some(({ children }) => children.some(({ visible }) => visible))) lastDrawn = frames.length;
    if (counting && layer() && frames.length % 10 === 0) drawCalls = Math.max(drawCalls, double.drawCalls(layer()));
  } while (layer() && frames.length < 600);
  double.played.length = shown.length = 0;
  return { frames: frames.slice(0, lastDrawn), drawCalls, left: !!layer(), textures: Object.keys(PIXI.utils.BaseTextureCache).length };`;

async function gunnery(world: World) {
  const gm = await world.join("GM");
  await gm.createScene();
  const place = async (name: string, i: number) =>
    gm.placeActor(await gm.packEntry("ships", name), { i, j: 14 }, { actorLink: true });
  const [ship, target] = [await place("Hammership", 12), await place("Squidship", 13)];
  await gm.update(target.actor, { system: { hull: { value: 9000, max: 9000 } } });
  const models = await Promise.all(
    ["Heavy Catapult", "Bombard", "Medium Ballista"].map((name) => gm.packEntry("weapons", name)),
  );
  await gm.run(`
    const actor = await fromUuid("${ship.actor}");
    await actor.deleteEmbeddedDocuments("Item", actor.items.map(({ id }) => id));
    const models = await Promise.all(${JSON.stringify(models)}.map((uuid) => fromUuid(uuid)));
    const guns = await actor.createEmbeddedDocuments("Item", Array.from({ length: ${WEAPONS} }, (_, index) => {
      const { _id, ...data } = models[index % 3].toObject();
      return data;
    }));
    await actor.update({ system: { posts: Object.fromEntries(guns.map(({ id }) => [id, { ...actor._source.system.posts.helm, hands: 5 }])) } });`);
  await watchEffects(gm);
  // Three in four hit, and none threatens: a critical would load the picture of its condition, which is no effect.
  const attack = Array.from({ length: WEAPONS }, (_, gun) => (gun % 4 ? 16 : 2));
  const volley = async (counting = false) => {
    await gm.run(
      `await game.system.api.send(${JSON.stringify({ type: "volley", ship: ship.actor, target: target.actor, dice: { attack } })})`,
    );
    const shots = await gm.run<number>(`return shown.flat().filter(({ type }) => type === "shot").length`);
    if (shots !== WEAPONS) throw new Error(`The volley had ${shots} shots, and not ${WEAPONS}.`);
    const played = await gm.run<{ frames: number[]; drawCalls: number; left: boolean; textures: number }>(
      `const counting = ${counting}; ${PLAY}`,
    );
    // The world is put back, so that only the effects can have left anything behind.
    await gm.run(`
      await game.system.api.send({ type: "undo", entry: game.messages.contents.at(-1).system.entry });
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));`);
    return played;
  };
  return { gm, volley };
}

async function measure(world: World) {
  const { gm, volley } = await gunnery(world);
  const tools = await gm.page.context().newCDPSession(gm.page);
  /** How many of PIXI's sprites and words outlive a garbage collection. */
  const sprites = async () => {
    await tools.send("HeapProfiler.collectGarbage");
    const { result } = await tools.send("Runtime.evaluate", {
      expression: "PIXI.Sprite.prototype",
      objectGroup: "count",
    });
    const { objects } = await tools.send("Runtime.queryObjects", {
      prototypeObjectId: result.objectId,
      objectGroup: "count",
    });
    await tools.send("Runtime.releaseObjectGroup", { objectGroup: "count" });
    return Number(/\d+/.exec(objects.description)[0]);
  };

  const first = await volley(true);
  const before = await sprites();
  const runs = [];
  for (let count = 0; count < VOLLEYS; count++) runs.push(await volley());
  const [last, after] = [runs.at(-1), await sprites()];

  const frames = runs.flatMap((run) => run.frames).sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => frames[Math.floor(share * frames.length)]);
  const seconds = Math.max(...runs.map((run) => run.frames.length)) / 60;
  console.log(
    `A ${WEAPONS}-weapon volley's effects: ${median.toFixed(1)} ms of script a frame, ${slow.toFixed(1)} ms at the 95th percentile; ${first.drawCalls} draw calls; over in ${seconds.toFixed(1)} s`,
  );
  console.log(
    `After ${WEAPONS * VOLLEYS} shots: ${after - before} more sprites and ${last.textures - first.textures} more textures in memory; ${last.left ? "a layer" : "nothing"} on the canvas`,
  );
  const isWithin = slow < LIMITS.frameMs && seconds <= LIMITS.seconds && first.drawCalls <= LIMITS.drawCalls;
  if (!isWithin || last.left || after > before || last.textures > first.textures)
    throw new Error("The effects are past their limits.");
}

export default inChromium(() => inWorld({}, measure));
