import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { built } from "../support/build.ts";
import { reportNetwork, seriousFaults, servedBlank, sharedBrowser, THEMES } from "../support/browser.ts";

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

/** The address of a page that forgets every battle that is kept. */
const FORGET = "/forget";

async function serveTable(): Promise<string> {
  const files = sirv(built("practice"), { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (servedBlank(join(built("practice"), request.url), response)) return;
    if (request.url !== FORGET) return files(request, response);
    response.setHeader("content-type", "text/html");
    response.end(
      `<link rel="icon" href="data:,"><script>localStorage.clear(); sessionStorage.clear()</script>`,
    );
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const VIEWPORT = { width: 1366, height: 768 };

/** A ship that glides is drawn again in every frame. */
const STILL = process.env.TEST_BROWSER === "firefox" ? {} : { reducedMotion: "reduce" as const };

async function newPage(options: BrowserContextOptions = {}) {
  const settings = { viewport: VIEWPORT, ...STILL, ...options };
  const context = await (await sharedBrowser()).newContext(settings);
  await context.addInitScript(makeTransparent);
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.CLICK_TIMEOUT ?? 30_000));
  await reportNetwork(page, false);
  return page;
}

let origin: Promise<string> | undefined;
/** A new page must load and compile every script again, so those with no options serve test after test. */
const free: Page[] = [];

/** Opens the built table, with no battle kept. Any error in the page fails the test that opened it. */
export async function open(query = "?battle=classic&side=all&seed=1", options?: BrowserContextOptions) {
  const address = await (origin ??= serveTable());
  const page = (!options && free.pop()) || (await newPage(options));
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async ({ task }) => {
    for (const event of ["pageerror", "console"]) page.removeAllListeners(event);
    if (options || task.result?.state === "fail") await page.context().close();
    else {
      await page.goto(address + FORGET);
      await Promise.all([page.setViewportSize(VIEWPORT), page.mouse.move(0, 0)]);
      free.push(page);
    }
    expect(errors).toEqual([]);
  });
  await page.goto(`${address}/${query}`);
  await page.locator("body.loaded").waitFor();
  return controlsOf(page);
}

/** Has axe check a part of the page in both themes. */
export async function audit(page: Page, within: string) {
  for (const { theme, rules } of THEMES) {
    await page.emulateMedia({ colorScheme: theme as "light" | "dark" });
    await page.locator(`html.theme-${theme}`).waitFor();
    expect.soft(await seriousFaults(page, within, rules), theme).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: "light" });
}
