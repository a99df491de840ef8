import { expect } from "vitest";
import type { Seat } from "../double/seat.ts";
import { button } from "./helpers.ts";

/** The double sizes its canvas once, as the page loads. */
export async function reloadOnLaptop(seat: Seat) {
  await seat.page.setViewportSize({ width: 1366, height: 768 });
  await seat.reload();
}

export function barOf(seat: Seat) {
  return seat.page.getByRole("toolbar", { name: "Ship actions" });
}

export function openFromBar(seat: Seat) {
  return seat.click(button(barOf(seat), "All orders"));
}

/** The bar is slim and lies above the hotbar, no window is open, and the middle of each ship's token is uncovered. */
export async function expectShipsInView(seat: Seat) {
  const [bar, hotbar, sidebar] = await Promise.all(
    [barOf(seat), seat.page.locator("#hotbar"), seat.page.locator("#sidebar")].map((one) =>
      one.boundingBox(),
    ),
  );
  expect(bar.height).toBeLessThanOrEqual(130);
  expect(bar.y + bar.height).toBeLessThanOrEqual(hotbar.y);
  expect(bar.x + bar.width).toBeLessThanOrEqual(sidebar.x);
  expect(await seat.page.locator(".application").count()).toBe(0);
  const centres = await seat.run<{ x: number; y: number }[]>(`
    double.paint();
    return canvas.tokens.placeables.map((token) => ({ ...token.parent.toGlobal(token.center) }));`);
  const margin = 25;
  const isInView = ({ x, y }) => x > margin && y > margin && x < sidebar.x - margin && y < bar.y - margin;
  expect(centres.length).toBeGreaterThan(1);
  expect(centres.filter((centre) => !isInView(centre))).toEqual([]);
}
