import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Browser, BrowserContext } from "playwright-core";
import { launchChromium } from "../support/chromium.ts";
import { Seat } from "./seat.ts";
import { type FileServer, serveFiles } from "./server/files.ts";
import { readPack } from "./server/packs.ts";
import { ROLES } from "./server/permissions.ts";
import type { Source, WorldData } from "./server/records.ts";
import { type Manifest, Server, type Write } from "./server/server.ts";
import { Tab } from "./server/tab.ts";

export interface WorldOptions {
  /** The folder that holds `system.json`. */
  system: string;
  generation?: 13 | 14;
  users?: Record<string, keyof typeof ROLES>;
  /** What `exportData` gave, to open that world again. */
  data?: WorldData;
}

const VIEWPORT = { width: 1600, height: 1000 };
const POLL_MILLISECONDS = 15;
const HANG_MILLISECONDS = 60_000;

export async function openWorld({
  system,
  generation = 13,
  users = { GM: "gm" },
  data,
}: WorldOptions): Promise<World> {
  const manifest = JSON.parse(await readFile(join(system, "system.json"), "utf8")) as Manifest;
  const packs: Record<string, Source[]> = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(system, path));
  const User = Object.entries(users).map(([name, role]) => {
    return { _id: createHash("sha256").update(name).digest("hex").slice(0, 16), name, role: ROLES[role] };
  });
  const world = structuredClone(data) ?? { records: { User }, settings: {}, worldTime: 0 };
  return new World(
    new Server(world, manifest, generation, packs),
    await launchChromium(),
    await serveFiles(manifest.id, system),
  );
}

export class World {
  /** Page and console errors, failed requests, unknown API and missing language keys, from every tab. */
  readonly errors: string[] = [];
  readonly writes: Write[];
  #closing = false;
  readonly #contexts = new Map<string, BrowserContext>();

  constructor(
    private readonly server: Server,
    private readonly browser: Browser,
    private readonly files: FileServer,
  ) {
    this.writes = server.writes;
  }

  /** Joining again under the same name opens a second tab of the same browser. */
  async join(name: string, { theme = "dark" }: { theme?: "dark" | "light" } = {}): Promise<Seat> {
    const user = this.server.data.records.User?.find((candidate) => candidate.name === name);
    if (!user) throw new Error(`The world has no user named ${name}.`);
    const context = this.#contexts.get(name) ?? (await this.browser.newContext({ viewport: VIEWPORT }));
    this.#contexts.set(name, context);
    const tab = new Tab(await context.newPage(), user, theme, (error) => {
      if (!this.#closing) this.errors.push(`${name}: ${error}`);
    });
    await tab.page.exposeFunction("doubleServer", (json: string) => this.server.answer(tab, json));
    await this.load(tab);
    return new Seat(this, tab);
  }

  async load(tab: Tab): Promise<void> {
    await this.unload(tab);
    await tab.page.goto(this.files.url);
    await tab.page.evaluate("double.booted").catch((cause: unknown) => {
      throw new Error(`The game did not start.\n${this.errors.join("\n")}`, { cause });
    });
    await this.settled();
  }

  async unload(tab: Tab): Promise<void> {
    this.server.disconnect(tab);
    await tab.drained();
    tab.inFlight.clear();
  }

  /** Waits until no connected tab has a request, message, file, render or animation under way. */
  async settled(): Promise<void> {
    const deadline = Date.now() + HANG_MILLISECONDS;
    let before = "";
    while (Date.now() < deadline) {
      const tabs = [...this.server.tabs];
      const states = await Promise.all(
        tabs.map(({ page }) => page.evaluate<{ pending: number }>("double.activity")),
      );
      const idle = states.every(({ pending }) => !pending) && tabs.every(({ inFlight }) => !inFlight.size);
      const now = idle ? JSON.stringify(states) : "";
      if (idle && now === before) return;
      before = now;
      await pause(POLL_MILLISECONDS);
    }
    throw new Error(`The world never settled.\n${this.errors.join("\n")}`);
  }

  /** Scripts the next dice, on whichever tab rolls them, in place of any still scripted. */
  async rollNext(dice: [sides: number, face: number][]): Promise<void> {
    this.server.script = dice.map(([sides, face]) => 1 - (face - 0.5) / sides);
    this.server.broadcast({ kind: "script", script: this.server.script });
    await this.settled();
  }

  /** How many scripted dice have not been rolled. */
  get unrolled(): number {
    return this.server.script.length;
  }

  /** Lets that many more write requests through, then drops the seat's connection until it reloads. */
  cutOff({ tab }: Seat, { afterWrites }: { afterWrites: number }): void {
    tab.writesLeft = afterWrites;
    if (afterWrites === 0) this.server.disconnect(tab);
  }

  /** Makes matching files fail to load. The result mends them. */
  breakFile(path: string | RegExp): () => void {
    this.files.broken.add(path);
    return () => this.files.broken.delete(path);
  }

  breakPack(name: string): () => void {
    this.server.brokenPacks.add(name);
    return () => this.server.brokenPacks.delete(name);
  }

  exportData(): WorldData {
    return structuredClone(this.server.data);
  }

  async close(): Promise<void> {
    this.#closing = true;
    this.server.tabs.clear();
    await this.browser.close();
    this.files.close();
  }
}
