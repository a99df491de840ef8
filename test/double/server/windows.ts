// Browser pages are kept from one world to the next, since a new one must load and compile every script again.
import type { BrowserContext, Page } from "playwright-core";
import { reportNetwork, sharedBrowser } from "../../support/browser.ts";

const VIEWPORT = { width: 1600, height: 1000 };

const free: Window[] = [];

export class Window {
  #bypassing = false;

  constructor(
    readonly page: Page,

    /** A second tab of a browser is closed after use. */
    private readonly extra: boolean,
  ) {}

  async bypassCache(): Promise<void> {
    this.#bypassing = true;
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Network.enable");
    await session.send("Network.setCacheDisabled", { cacheDisabled: true });
  }

  async route(...rule: Parameters<Page["route"]>): Promise<void> {
    this.#bypassing = true;
    await reportNetwork(this.page, true);
    await this.page.route(...rule);
  }

  /** Puts back all that a test may have changed, and frees the page for the next world. */
  async release(): Promise<void> {
    const { page } = this;
    if (this.extra || page.isClosed()) return page.close();
    if (this.#bypassing) return page.context().close();
    await Promise.all([
      page.evaluate("location.host && localStorage.clear()"),
      page.setViewportSize(VIEWPORT),
      page.mouse.move(0, 0),
    ]);
    free.unshift(this);
  }
}

async function openIn(context: BrowserContext, extra: boolean): Promise<Window> {
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.CLICK_TIMEOUT ?? 30_000));
  await reportNetwork(page, false);
  return new Window(page, extra);
}

/** A page in a browser of its own, or else a second tab beside another. */
export async function takeWindow(beside?: Window): Promise<Window> {
  if (beside) return openIn(beside.page.context(), true);
  return free.pop() ?? openIn(await (await sharedBrowser()).newContext({ viewport: VIEWPORT }), false);
}
