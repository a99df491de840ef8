// Counts the draw calls of all that is drawn over the map, and times a redraw, on the built system.
import { Fault } from "../../tools/fault.ts";
import type { World } from "../double/world.ts";
import { beginMelee } from "../support/melee.ts";
import { inChromium, inWorld } from "./worlds.ts";

const MOST_DRAW_CALLS = 20;

const COUNT = `
  const [ships, shading] = ["ships", "overlay"].map((name) => canvas.interface.getChildByName("wildspace-" + name));
  return { ships: double.drawCalls(ships), shading: double.drawCalls(shading), hexes: shading.children.length };`;

/** The median time to lay out and redraw every ship, which each of these zooms calls for. */
const ZOOM = `
  const times = [];
  for (let run = 0; run < 21; run++) {
    const start = performance.now();
    await canvas.pan({ scale: run % 2 ? 0.6 : 0.9 });
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[10];`;

async function measure(world: World, count: number) {
  const gm = await world.join("GM");
  await gm.run("for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close();");
  await gm.createScene({ width: 6000, height: 6000 });
  const { Sovereign } = await beginMelee(gm, count);
  // Every ship gets icons with figures on them, and one a weapon that reaches across the scene.
  await gm.run(`
      const kinds = ["holed", "speed-loss", "maneuver-loss", "sheared", "fire"];
      for (const [index, { actor }] of canvas.scene.tokens.contents.entries())
        await game.system.api.send({ type: "addCondition", ship: actor.uuid, kind: kinds[index % 5], turns: 1 + index % 9 });
      for (const item of fromUuidSync("${Sovereign.actor}").items)
        if (item.type === "weapon") await item.update({ system: { profiles: { classic: { range: 20 } } } });`);
  const sheet = await gm.openSheet(Sovereign.token);
  await sheet.locator("li[data-weapon]").first().hover();
  const calls = await gm.run<{ ships: number; shading: number; hexes: number }>(COUNT);
  return { ...calls, milliseconds: await gm.run<number>(ZOOM) };
}

export default inChromium(async () => {
  for (const count of [17, 200]) {
    const { ships, shading, hexes, milliseconds } = await inWorld({}, (world) => measure(world, count));
    console.log(
      `The map among ${count} ships: draw calls: ${ships} for rings, names, icons and lines, ${shading} for ${hexes} shaded hexes; laid out in ${milliseconds.toFixed(1)} ms`,
    );
    if (ships + shading > MOST_DRAW_CALLS) throw new Fault(`That is over ${MOST_DRAW_CALLS} draw calls.`);
  }
});
