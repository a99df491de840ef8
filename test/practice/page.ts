import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { built } from "../support/build.ts";
import { sharedBrowser } from "../support/browser.ts";

export function sampleFile() {
  return JSON.parse(readFileSync(join(built("practice"), "systems/wildspace/battles/classic.json"), "utf8"));
}

function controlsOf(page: Page) {
  const button = (name: RegExp) => page.getByRole("button", { name });
  const dialog = page.getByRole("dialog");
  return {
    page,
    button,
    dialog,
    text: (selector: string) => async () =>
      (await page.locator(selector).innerText()).replace(/\s+/g, " ").trim(),
    async fillIn(answers: Record<string, string>) {
      for (const [label, value] of Object.entries(answers))
        await dialog.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press("Enter");
    },
    async load(contents: object | string, name = "mine.json") {
      const isRaw = typeof contents === "string" || Buffer.isBuffer(contents);
      const buffer = Buffer.from(isRaw ? contents : JSON.stringify(contents));
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(/^Load$/).click()]);
      await chooser.setFiles({ name, mimeType: "application/json", buffer });
    },
  };
}

/** Drawing pixels is much of a test's cost, so the page is transparent until axe looks at it. */
function makeTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

/** Serves the built table for a file's tests. Any error in the page fails the test that opened it. */
export function servePracticeTable() {
  const server = createServer(sirv(built("practice"), { dev: true }));
  let browser: Browser;
  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    browser = await sharedBrowser();
  });
  afterAll(() => void server.close());
  return async (query = "?battle=classic&side=all&seed=1", options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
    const errors: string[] = [];
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await context.addInitScript(makeTransparent);
    const page = await context.newPage();
    page.setDefaultTimeout(Number(process.env.CLICK_TIMEOUT ?? 30_000));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${query}`);
    await page.locator("body.loaded").waitFor();
    return controlsOf(page);
  };
}
