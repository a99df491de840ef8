import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Seat } from "./seat.ts";
import { type FileServer, serveFiles } from "./server/files.ts";
import { Network } from "./server/network.ts";
import { Packs, readPack } from "./server/packs.ts";
import { ROLES } from "./server/permissions.ts";
import type { Pack, WorldData } from "./server/records.ts";
import { type Manifest, type Request, Server, type Write } from "./server/server.ts";
import { type Fault, Tab } from "./server/tab.ts";
import { takeWindow } from "./server/windows.ts";

export interface WorldOptions {
  /** The folder that holds `system.json`. */
  system: string;
  /** The manifest's name in that folder, if it is not `system.json`. */
  manifest?: string;
  /** The folders of the modules that are enabled. */
  modules?: string[];
  generation?: 13 | 14;
  users?: Record<string, keyof typeof ROLES>;
  /** What `exportData` gave, to open that world again. */
  data?: WorldData;
}

interface Joining {
  theme?: "dark" | "light";
  /** As `cutOff` and `spoil`, for what a tab writes as it starts. */
  cutOffAfterWrites?: number;
  faults?: Tab["faults"];
}

const HANG_MILLISECONDS = 60_000;

const packTexts = new Map<string, string>();

/** Each pack is read from disk once, and kept as text so that no world can change another's copy. */
async function packText(folder: string): Promise<string> {
  if (!packTexts.has(folder)) packTexts.set(folder, JSON.stringify(await readPack(folder)));
  return packTexts.get(folder) ?? "";
}

async function readPackage(kind: Manifest["kind"], folder: string, name: string): Promise<Manifest> {
  return { ...JSON.parse(await readFile(join(folder, name), "utf8")), kind, folder };
}

export async function openWorld({
  system,
  manifest = "system.json",
  modules = [],
  generation = 13,
  users = { GM: "gm" },
  data,
}: WorldOptions): Promise<World> {
  const packages = [
    await readPackage("system", system, manifest),
    ...(await Promise.all(modules.map((folder) => readPackage("module", folder, "module.json")))),
  ];
  const packs: Record<string, Pack> = {};
  for (const { kind, id, folder, packs: declared = [] } of packages) {
    for (const metadata of declared.filter((pack) => (pack.system ?? packages[0].id) === packages[0].id))
      packs[metadata.name] = {
        metadata: { ...metadata, packageType: kind, packageName: id },
        sources: JSON.parse(await packText(join(folder, metadata.path))),
      };
  }

  const User = Object.entries(users).map(([name, role]) => {
    return { _id: createHash("sha256").update(name).digest("hex").slice(0, 16), name, role: ROLES[role] };
  });
  const world = structuredClone(data) ?? { records: { User }, settings: {}, worldTime: 0 };
  const files = await serveFiles(packages);
  return new World(new Server(world, packages, generation, new Packs(packs, world), files.template), files);
}

export class World {
  /** Page and console errors, failed requests, unknown API and missing language keys, from every tab. */
  readonly errors: string[] = [];
  readonly writes: Write[];
  readonly network = new Network();
  readonly #tabs: Tab[] = [];

  constructor(
    private readonly server: Server,
    private readonly files: FileServer,
  ) {
    this.writes = server.writes;
  }

  userId(name: string): string | undefined {
    return this.server.data.records.User?.find((user) => user.name === name)?._id;
  }

  /** Stores a setting with no word to any tab, so it is for before they join. */
  presetSetting(key: string, value: unknown): void {
    this.server.data.settings[key] = JSON.stringify(value);
  }

  /** Joining again under the same name opens a second tab of the same browser. */
  async join(
    name: string,
    { theme = "dark", cutOffAfterWrites = Infinity, faults = [] }: Joining = {},
  ): Promise<Seat> {
    const user = this.server.data.records.User?.find((candidate) => candidate.name === name);
    if (!user) throw new Error(`The world has no user named ${name}.`);
    const window = await takeWindow(this.#tabs.find((tab) => tab.user._id === user._id)?.window);
    if (this.files.broken.size > 0) await window.bypassCache();
    const tab = new Tab(window, user, theme, this.network, (error) => this.errors.push(`${name}: ${error}`));
    this.#tabs.push(tab);
    tab.faults.push(...faults);
    await this.load(tab, cutOffAfterWrites);
    return new Seat(this, tab);
  }

  async load(tab: Tab, writesLeft = Infinity): Promise<void> {
    this.unload(tab);
    tab.writesLeft = writesLeft;
    await tab.open(this.files, (request) => this.server.answer(tab, request));
    await tab.page.evaluate("double.booted").catch((cause: unknown) => {
      throw new Error(`The game did not start.\n${this.errors.join("\n")}`, { cause });
    });
    await this.settled();
  }

  unload(tab: Tab): void {
    this.server.disconnect(tab);
    tab.hangUp();
  }

  /** Waits until no connected tab has a request, message, file, render or animation under way. */
  async settled(): Promise<void> {
    const untilQuiet = async (): Promise<void> => {
      // A tab may say that it is idle just before another's message reaches it, so all are asked again.
      for (let quiet = 0; quiet < 2;) {
        const before = this.network.messages;
        await Promise.all([...this.server.tabs].map((tab) => tab.idle()));
        quiet = this.network.messages === before ? quiet + 1 : 0;
      }
    };
    const finished = new AbortController();
    const hung = pause(HANG_MILLISECONDS, null, finished).then(() => {
      throw new Error(`The world never settled.\n${this.errors.join("\n")}`);
    });
    await Promise.race([untilQuiet(), hung]).finally(() => finished.abort());
  }

  /** Once the world has settled, ends every wait of up to so many milliseconds, so that a test need not sit it out. */
  async hurry(milliseconds: number): Promise<void> {
    await this.settled();
    this.server.broadcast({ kind: "hurry", milliseconds });
    await this.settled();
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

  /**
   * Spoils the seat's next requests that match, `times` of them: the server rejects them, never gets them, or
   * carries them out with no word to that seat. The result ends it.
   */
  spoil({ tab }: Seat, fault: Fault, matches: (request: Request) => boolean, times = 1): () => void {
    const rule = { fault, matches, times };
    tab.faults.push(rule);
    return () => void (rule.times = 0);
  }

  /** Makes matching files fail to load. The result mends them. */
  async breakFile(path: string | RegExp): Promise<() => void> {
    for (const { window } of this.#tabs) await window.bypassCache();
    this.files.broken.add(path);
    return () => this.files.broken.delete(path);
  }

  breakPack(name: string): () => void {
    this.server.packs.broken.add(name);
    return () => this.server.packs.broken.delete(name);
  }

  exportData(): WorldData {
    return structuredClone(this.server.data);
  }

  async close(): Promise<void> {
    this.server.tabs.clear();
    for (const tab of this.#tabs) tab.close();
    this.files.broken.clear();
    await Promise.all(this.#tabs.map(({ window }) => window.release()));
  }
}
