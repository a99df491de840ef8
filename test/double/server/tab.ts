import type { ConsoleMessage, Page } from "playwright-core";
import type { WebSocket } from "ws";
import type { FileServer } from "./files.ts";
import type { Network } from "./network.ts";
import type { Source } from "./records.ts";
import type { Request } from "./server.ts";
import type { Window } from "./windows.ts";

export interface Notification {
  type: "info" | "success" | "warning" | "error";
  text: string;
}

export type Fault = "reject" | "lose" | "loseAnswer";

/** The requests that a real server would get. The rest serve the harness. */
const COUNTED = ["write", "setting", "socket", "pack"];

/** The server's end of one browser tab. */
export class Tab {
  readonly page: Page;
  readonly notifications: Notification[] = [];
  readonly faults: { fault: Fault; matches: (request: Request) => boolean; times: number }[] = [];
  /** How many more writes get through before the line goes dead. */
  writesLeft = Infinity;
  /** While it is set, nothing that is sent arrives. */
  deaf = false;
  #socket: WebSocket | undefined;
  #withdraw: (() => void) | undefined;
  #delayed: Promise<unknown> | undefined;
  #whenIdle: (() => void)[] = [];

  constructor(
    readonly window: Window,
    readonly user: Source,
    readonly theme: string,
    private readonly network: Network,
    readonly report: (error: string) => void,
  ) {
    this.page = window.page;
  }

  #onError = (error: Error): void => this.report(error.stack || error.message);

  #onConsole = (message: ConsoleMessage): void => {
    if (message.type() === "error") this.report(`${message.text()} (${message.location().url})`);
  };

  /** Loads the game. Errors count only from the new page, since the old one may be another world's. */
  async open(files: FileServer, answer: (request: Request) => void): Promise<void> {
    this.close();
    const { url, connected, withdraw } = files.invite((socket) => {
      // A page that reloads itself connects again.
      this.stopWaiting();
      this.#socket = socket;
      socket.on("message", (data) => socket === this.#socket && this.#hear(String(data), answer));
    });
    this.#withdraw = withdraw;
    this.page.once("framenavigated", () =>
      this.page.on("pageerror", this.#onError).on("console", this.#onConsole),
    );
    await this.page.goto(url, { waitUntil: "domcontentloaded" });
    await connected;
  }

  #hear(json: string, answer: (request: Request) => void): void {
    const request = JSON.parse(json);
    if (request.kind === "idle") return this.#whenIdle.shift()?.();
    const { network } = this;
    const heard = network.trips.get(this) ?? 0;
    const counted = COUNTED.includes(request.kind);
    network.messages++;
    network.trip = counted ? heard + 1 : 0;
    if (counted) {
      const { kind, type, key } = request;
      const bytes = Buffer.byteLength(json);
      network.sent.push({ user: String(this.user.name), kind, subject: type ?? key, bytes, trip: heard + 1 });
    }
    answer(request);
    network.trip = 0;
  }

  faultFor(request: Request): Fault | undefined {
    const rule = this.faults.find(({ times, matches }) => times > 0 && matches(request));
    if (rule) rule.times--;
    return rule?.fault;
  }

  /** Messages arrive in the order sent, whatever their latency. */
  #post(message: object, latency: number): void {
    const [json, socket, { trip, trips }] = [JSON.stringify(message), this.#socket, this.network];
    const deliver = (): void => {
      trips.set(this, Math.max(trips.get(this) ?? 0, trip));
      socket?.send(json);
    };
    if (!latency && !this.#delayed) return deliver();
    const due = new Promise((resolve) => setTimeout(resolve, latency));
    this.#delayed = Promise.all([this.#delayed, due]).then(deliver);
  }

  send(message: { kind?: string; [field: string]: unknown }): void {
    if (this.deaf) return;
    this.network.messages++;
    this.#post(message, this.network.latency);
  }

  /** Resolves once the tab has had all that was sent to it, and has nothing under way. */
  idle(): Promise<void> {
    this.#post({ kind: "idle" }, 0);
    return new Promise((resolve) => this.#whenIdle.push(resolve));
  }

  /** Stops waiting for the tab. The page is not told, as when a cable is pulled. */
  stopWaiting(): void {
    for (const resolve of this.#whenIdle.splice(0)) resolve();
  }

  hangUp(): void {
    this.#socket = undefined;
    this.stopWaiting();
  }

  close(): void {
    this.#withdraw?.();
    this.hangUp();
    this.page.off("pageerror", this.#onError).off("console", this.#onConsole);
  }
}
