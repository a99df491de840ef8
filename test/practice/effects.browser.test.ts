import { expect, test } from "vitest";
import { open } from "./page.ts";

test("a shot is drawn and heard once, and the player can turn both off for good", async () => {
  const { page, button } = await open(undefined, { reducedMotion: "no-preference" });
  const listen = () =>
    page.evaluate(`globalThis.heard = [];
      HTMLMediaElement.prototype.play = async function () { heard.push(this.src.split("/").at(-1)); };
      const now = performance.now();
      globalThis.ahead = 0;
      performance.now = () => now + ahead;`);
  const overlay = page.locator("canvas.ws-effects");
  await listen();
  await button(/^Fire/).first().click();
  await page.evaluate("ahead = 200");
  const isPainted = () =>
    overlay.evaluate((one: HTMLCanvasElement) =>
      one.getContext("2d").getImageData(0, 0, one.width, one.height).data.some(Boolean),
    );
  await expect.poll(isPainted).toBe(true);
  expect(await page.evaluate("heard")).toEqual([expect.stringMatching(/^(bolt|stone)\.wav$/)]);
  await button(/^Undo/).click();
  await expect.poll(() => overlay.count()).toBe(0);

  for (const name of [/^Effects on the map/, /^Sounds/]) await button(name).click();
  await page.reload();
  await listen();
  await button(/^Fire/).first().click();
  await page.getByRole("log").getByText("Attack against").first().waitFor();
  expect([await overlay.count(), await page.evaluate("heard")]).toEqual([0, []]);
});
