// What the makers of pictures share: a world on the double, a laptop's screen, and the folder of pictures.
import type { Locator, Page } from "playwright-core";
import type { Seat } from "../double/seat.ts";
import { openWorld, type World, type WorldOptions } from "../double/world.ts";

export const LAPTOP = { width: 1366, height: 768 };

export function button(within: Locator | Page, name: string | RegExp) {
  return within.getByRole("button", { name }).first();
}

export function barOf(seat: Seat) {
  return seat.page.getByRole("toolbar", { name: "Ship actions" });
}

export function pathOf(name: string) {
  return `docs/images/${name}.jpg`;
}

export async function save(subject: Locator | Page, name: string) {
  await subject.screenshot({ path: pathOf(name), quality: 82 });
}

/** Runs `pose` in a new world, and fails if any tab met an error. */
export async function inWorld(options: WorldOptions, pose: (world: World) => Promise<void>) {
  const world = await openWorld(options);
  try {
    await pose(world);
    if (world.errors.length > 0) throw new Error(world.errors.join("\n"));
  } finally {
    await world.close();
  }
}

/** Joins on a laptop's screen. It reloads the page, because the double sizes its canvas only as it loads. */
export async function joinOnLaptop(world: World, name: string): Promise<Seat> {
  const seat = await world.join(name, { theme: "dark" });
  await seat.page.setViewportSize(LAPTOP);
  await seat.reload();
  await seat.page.evaluate("document.documentElement.style.opacity = 1");
  return seat;
}

export function closeWindows(seat: Seat) {
  return seat.run(
    "for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();",
  );
}
