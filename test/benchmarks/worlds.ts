// Opens the browser and the worlds of a benchmark, and closes them whatever happens.
import { CHROMIUM, ensureBrowser } from "../../tools/browsers.ts";
import { Fault } from "../../tools/fault.ts";
import { openWorld, type World, type WorldOptions } from "../double/world.ts";
import { sharedBrowser } from "../support/browser.ts";

export const IN_MODULE = { system: "test/hosts", manifest: "dnd5e.json", modules: ["build/module"] };

/** Makes a task for `tools/run.js` of a benchmark. */
export function inChromium(benchmark: () => Promise<void>): () => Promise<void> {
  return async () => {
    ensureBrowser(CHROMIUM);
    try {
      await benchmark();
    } finally {
      await (await sharedBrowser()).close();
    }
  };
}

/** Measures something in a new world of the built system. An error on any tab fails the benchmark. */
export async function inWorld<Result>(
  options: Partial<WorldOptions>,
  measure: (world: World) => Promise<Result>,
): Promise<Result> {
  const world = await openWorld({
    system: "dist",
    generation: 14,
    users: { GM: "gm", Ann: "player" },
    ...options,
  });
  try {
    const result = await measure(world);
    if (world.errors.length > 0) throw new Fault(world.errors.join("\n"));
    return result;
  } finally {
    await world.close();
  }
}
