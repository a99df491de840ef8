// Real keys and a real mouse, with something else happening in the middle of the gesture.
import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { Seat } from "../double/seat.ts";
import type { World } from "../double/world.ts";

/** Types at full speed wherever the focus is. A tab or a line break in the text is that key. */
export async function typeOn({ page: { keyboard } }: Pick<Seat, "page">, text: string) {
  for (const keys of text.split(/(\t)/)) await (keys === "\t" ? keyboard.press("Tab") : keyboard.type(keys));
}

export async function typeOver(field: Locator, text: string) {
  await field.focus();
  await field.page().keyboard.press("Control+a");
  await typeOn({ page: field.page() }, text);
}

/** Types "120", with only its middle digit selected when `meanwhile` happens. */
export async function typeAround(field: Locator, meanwhile: () => Promise<unknown>) {
  const { keyboard } = field.page();
  await typeOver(field, "190");
  await keyboard.press("ArrowLeft");
  await keyboard.press("Shift+ArrowLeft");
  await meanwhile();
  await keyboard.type("2");
  expect(await field.inputValue()).toBe("120");
}

/** Clicks, with the mouse button down when `meanwhile` happens. */
export async function clickAround(world: World, control: Locator, meanwhile: () => Promise<unknown>) {
  const { mouse } = control.page();
  await control.hover();
  await mouse.down();
  await meanwhile();
  await mouse.up();
  await world.settled();
}

export async function press(world: World, seat: Seat, ...keys: string[]) {
  for (const key of keys) await seat.page.keyboard.press(key);
  await world.settled();
}

export function focusOf({ page }: Seat) {
  return page.locator(":focus");
}

/** Has the server answer more slowly than the keys come. */
export async function slowly(world: World, typing: () => Promise<unknown>) {
  world.network.latency = 60;
  await typing();
  await world.settled();
  world.network.latency = 0;
}
