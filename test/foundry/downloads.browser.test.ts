import { expect, test } from "vitest";
import { begunAlone, button, HIT, hullOf, lastNotice, openTab, showTab } from "./helpers.ts";

test("a script that fails to download is reported, and is fetched at the next try", async () => {
  const { world, gm, hammer, squid } = await begunAlone();
  let isDown = true;
  const fetched: string[] = [];
  await gm.route(/chunks\/(referee-referee|effects-player|campaign-forms)-/, (route) => {
    if (isDown) return route.abort();
    fetched.push(/chunks\/(\w+)/.exec(route.request().url())[1]);
    return route.fallback();
  });
  await gm.reload();
  await expect.poll(() => lastNotice(gm)).toContain("could not be downloaded");

  await gm.target(squid.token);
  const sheet = await gm.openSheet(hammer.token);
  const fire = button(sheet, "Fire Bow heavy catapult");
  await gm.click(fire);
  await expect.poll(() => lastNotice(gm)).toContain("nothing was changed. Give the order again");
  expect(await hullOf(gm, squid)).toBe(45);
  await openTab(gm, hammer.token, "Construction");
  await gm.click(button(sheet, /^Refit/));
  await expect.poll(() => lastNotice(gm)).toContain("campaign-forms");

  isDown = false;
  await showTab(gm, sheet, "Bridge");
  await world.rollNext(HIT);
  await gm.click(fire);
  await expect.poll(() => hullOf(gm, squid)).toBe(43);
  await showTab(gm, sheet, "Construction");
  await gm.click(button(sheet, /^Refit/));
  await gm.dialog.waitFor();
  expect(new Set(fetched)).toEqual(new Set(["referee", "effects", "campaign"]));
  expect(world.errors.splice(0).filter((error) => !/chunks\/|ERR_FAILED/.test(error))).toEqual([]);
});
