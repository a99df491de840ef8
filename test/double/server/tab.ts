import type { Page } from "playwright-core";
import type { Source } from "./records.ts";

export interface Notification {
  type: "info" | "success" | "warning" | "error";
  text: string;
}

/** The server's end of one browser tab. */
export class Tab {
  readonly notifications: Notification[] = [];
  /** How many more writes get through before the line goes dead. */
  writesLeft = Infinity;
  /** Messages and files on their way to the tab. */
  readonly inFlight = new Set<unknown>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly page: Page,
    readonly user: Source,
    readonly theme: string,
    readonly report: (error: string) => void,
  ) {
    page.on("pageerror", (error) => report(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => this.inFlight.add(request));
    page.on("requestfinished", (request) => this.inFlight.delete(request));
    page.on("requestfailed", (request) => this.inFlight.delete(request));
  }

  /** Messages arrive in the order sent. */
  send(message: object): Promise<unknown> {
    const script = `double.receive(JSON.parse(${JSON.stringify(JSON.stringify(message))})), null`;
    const delivery = this.#last
      .then(() => this.page.evaluate(script))
      .catch((error: Error) => this.report(error.message))
      .finally(() => this.inFlight.delete(delivery));
    this.inFlight.add(delivery);
    return (this.#last = delivery);
  }

  async drained(): Promise<void> {
    await this.#last;
  }
}
