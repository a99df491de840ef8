// @module-tag sweep
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "vitest";
import { ROOT } from "../support/build.ts";
import { audit, open } from "./page.ts";

const SAMPLES = readdirSync(join(ROOT, "packs/battles")).map((file) => basename(file, ".yaml"));
/** Axe passes any text that is scrolled out of sight. */
const TALL = { width: 1280, height: 2400 };

test.each(SAMPLES)("axe finds nothing serious in the %s sample, some turns into its battle", async (name) => {
  const { page, button } = await open(`?battle=${name}&side=all&seed=1`, { viewport: TALL });
  for (let turn = 0; turn < 6; turn++)
    await button(/^Autopilot/)
      .first()
      .click();
  await audit(page, "html");
});

test("axe finds nothing serious in the forecast, done or running", async () => {
  const { page, button, dialog } = await open("?battle=galleon");
  await button(/^Forecast/).click();
  await dialog.getByText("1000 battles").waitFor({ timeout: 120_000 });
  await audit(page, "dialog");
  await dialog.getByLabel("Battles").fill("100000");
  await button(/^Run/).click();
  await dialog.getByText("of 100000 played so far").waitFor();
  await audit(page, "dialog");
});

test("axe finds nothing serious on the page for a battle that does not exist", async () => {
  const { page } = await open("?battle=none");
  await audit(page, "html");
});
