import { existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, chromium, firefox, type Page } from "playwright-core";
import { CHROMIUM, findBrowser, FIREFOX } from "../../tools/browsers.ts";

/** A page lives too briefly to repay collecting often, or optimising any but the hottest code, such as a forecast's. */
const V8_FLAGS = [
  "--no-turbofan",
  "--invocation-count-for-maglev=3000",
  "--no-flush-bytecode",
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--max-semi-space-size=64",
];

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--in-process-gpu",
  // This replaces Playwright's own list, which holds only the second.
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  `--js-flags=${V8_FLAGS.join(" ")}`,
];

function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser(CHROMIUM);
  if (!executablePath) throw new Error("No Chromium on PATH. Install it, or set CHROMIUM to its location.");
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS, handleSIGTERM: false });
}

/** Firefox tells Playwright nothing of a link's download, so a test looks for the file here. */
export const FIREFOX_DOWNLOADS = join(tmpdir(), `wildspace-downloads-${process.pid}`);

/** Playwright drives a stock Firefox by WebDriver BiDi. From 1.65 it sends a command that Firefox ESR 153 lacks. */
function launchFirefox(): Promise<Browser> {
  const executablePath = findBrowser(FIREFOX);
  if (!executablePath) throw new Error("No Firefox on PATH. Install it, or set FIREFOX to its location.");
  return firefox.launch({
    channel: "moz-firefox",
    executablePath,
    downloadsPath: FIREFOX_DOWNLOADS,
    handleSIGTERM: false,
  });
}

let shared: Promise<Browser> | undefined;

/** One browser for all the tests of a worker. It ends with the worker's process. */
export function sharedBrowser(): Promise<Browser> {
  return (shared ??= process.env.TEST_BROWSER === "firefox" ? launchFirefox() : launchChromium());
}

/**
 * Playwright is told of every request and every socket message, which takes a seventh of a test's time. It has
 * no switch for that, so this reaches into it. Only `page.route` needs the reports.
 */
export async function reportNetwork(page: Page, on: boolean): Promise<void> {
  const session = page["_connection"].toImpl?.(page).delegate?._mainFrameSession?._client;
  await session?.send(on ? "Network.enable" : "Network.disable");
}

const ONE_PIXEL = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");

/**
 * Laying out the SVG pictures takes a tenth of a test's time, and only a screenshot shows them. So with
 * `PICTURES=blank`, as `npm test` sets it, each one that exists is served as one pixel. Gives whether this one was.
 */
export function servedBlank(file: string, response: ServerResponse): boolean {
  if (process.env.PICTURES !== "blank" || !file.endsWith(".svg") || !existsSync(file)) return false;
  response.writeHead(200, { "content-type": "image/gif", "cache-control": "max-age=3600" }).end(ONE_PIXEL);
  return true;
}

/**
 * Until the page is reloaded, the workers that it starts play one battle of each batch and count it for the whole batch. This is
 * for tests of what a window does with a forecast or a search. The odds themselves are tested in Node.
 */
export function playFewBattles(page: Page): Promise<void> {
  return page.evaluate(() => {
    globalThis.Worker = class extends Worker {
      runs: number[] = [];
      constructor(...given: [URL]) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
          const runs = this.runs.shift();
          const scale = (_, value) => (typeof value === "number" ? value * runs : value);
          Object.assign(data, JSON.parse(JSON.stringify(data), scale));
        });
      }
      postMessage(batch) {
        this.runs.push(batch.runs);
        super.postMessage({ ...batch, runs: 1 });
      }
    };
  });
}

/** What axe finds serious or critical within a selector, by all of its rules or only those named. */
export async function seriousFaults(page: Page, within: string, rules?: string[]): Promise<string[]> {
  // Left to itself, the builder loads axe again and opens a second page for every check.
  const axeSource = (await page.evaluate("'axe' in window")) ? ";" : undefined;
  const show = (opacity: string) => page.evaluate(`document.documentElement.style.opacity = "${opacity}"`);
  await show("1");
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe
    .options({ resultTypes: ["violations"], runOnly: rules })
    .include(within)
    .analyze();
  await show("0");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, any }) => `${id}: ${html} ${any[0]?.message ?? ""}`));
}

/** A theme changes only colours, so the second needs only the rules about them. */
export const THEMES = [
  { theme: "light", rules: undefined },
  { theme: "dark", rules: ["color-contrast", "link-in-text-block"] },
];
