// What it costs to make many terrain Regions in one write.
import { noteTarget } from "../../tools/benchmarks/targets.ts";
import type { World } from "../double/world.ts";
import { fleet } from "./click-costs.ts";
import { cpuOf } from "./cpu.ts";
import { inChromium, inWorld } from "./worlds.ts";

const COUNTS = [200, 990];

async function measure(world: World, count: number): Promise<number> {
  const { gm } = await fleet(world, 2, 0);
  const [{ own }] = await cpuOf([gm], `regions-${count}`, () =>
    gm.run(`
      await canvas.scene.createEmbeddedDocuments("Region", Array.from({ length: ${count} }, (_, n) => ({
        name: "Mist",
        shapes: [{ type: "ellipse", ...canvas.grid.getCenterPoint({ i: 1 + n % 40, j: 1 + Math.floor(n / 40) }), radiusX: 9, radiusY: 9 }],
        behaviors: [{ type: "terrain", system: { kind: "nebula" } }],
      })));`),
  );
  return own;
}

export default inChromium(async () => {
  const times: number[] = [];
  for (const count of COUNTS) times.push(await inWorld({}, (world) => measure(world, count)));
  console.log(
    `${COUNTS.join(" and ")} terrain Regions made at once: ${times.map(Math.round).join(" and ")} ms`,
  );
  // Linear work gives 1, and work that grows with the square gives 5.
  noteTarget(
    "Each Region: of 990 made at once, against 200",
    times[1] / COUNTS[1] / (times[0] / COUNTS[0]),
    1.25,
  );
});
