import { outline, type Packs } from "./packs.ts";
import { isGM, mayChangeSettings } from "./permissions.ts";
import {
  type PackMetadata,
  type Patch,
  Rejection,
  type Source,
  type WorldData,
  type WriteRequest,
} from "./records.ts";
import { type DocumentTypes, sanitise } from "./sanitise.ts";
import type { Notification, Tab } from "./tab.ts";
import { performWrite } from "./writes.ts";

export interface Manifest {
  id: string;
  kind: "system" | "module";
  folder: string;
  socket?: boolean;
  documentTypes?: DocumentTypes;
  packs?: (PackMetadata & { path: string; system?: string })[];
}

export interface Write {
  user: string;
  action: WriteRequest["action"];
  /** A document's kind, or `Setting`. */
  type: string;
  /** For a setting, its key. */
  uuid: string;
  /** What was created, a setting's value, or an update's new values by dotted path (`undefined` if removed). */
  data: unknown;
}

export type Request = { ticket: number } & (
  | { kind: "join" | "rolled" }
  | ({ kind: "write" } & WriteRequest)
  | ({ kind: "notification" } & Notification)
  | { kind: "setting"; key: string; json: string }
  | { kind: "socket"; channel: string; data: unknown }
  | { kind: "pack"; name: string; id?: string }
  | { kind: "createPack"; metadata: PackMetadata }
  | { kind: "advanceTime"; delta: number }
  | { kind: "setTime"; time: number }
  | { kind: "template"; path: string }
);

const byPath = (patches: Patch[]): object =>
  Object.fromEntries(patches.map(({ path, value }) => [path.join("."), value]));

/** Holds the world, and answers the tabs that are connected to it. */
export class Server {
  readonly tabs = new Set<Tab>();
  readonly writes: Write[] = [];
  script: number[] = [];
  #seed = 0;

  constructor(
    readonly data: WorldData,
    /** The system, and then the modules. */
    readonly packages: Manifest[],
    readonly generation: number,
    readonly packs: Packs,
    readonly template: (path: string) => string | null,
  ) {}

  /** Carries out one request, and answers it after all that it broadcasts. */
  answer(tab: Tab, request: Request): void {
    if (request.kind !== "join" && !this.tabs.has(tab)) return;
    const isWrite = request.kind === "write" || request.kind === "setting";
    const fault = tab.faultFor(request);
    let answer: object = {};
    try {
      if (fault === "reject") throw new Rejection("The server could not write to its database.");
      tab.deaf = fault === "loseAnswer";
      if (fault !== "lose") answer = { result: this.#perform(tab, request) };
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      answer = { error: error.message };
    } finally {
      tab.deaf = false;
    }
    if (isWrite && --tab.writesLeft <= 0) return this.disconnect(tab);
    const lost = isWrite && (fault === "lose" || fault === "loseAnswer");
    tab.send(lost ? { kind: "abandon" } : { kind: "answer", ticket: request.ticket, ...answer });
  }

  broadcast(message: object, except?: Tab): void {
    for (const tab of this.tabs) if (tab !== except) tab.send(message);
  }

  disconnect(tab: Tab): void {
    tab.stopWaiting();
    if (!this.tabs.delete(tab) || this.#connected.includes(tab.user._id)) return;
    this.broadcast({ kind: "presence", userId: tab.user._id, active: false });
  }

  get #connected(): string[] {
    return [...this.tabs].map(({ user }) => user._id);
  }

  #perform(tab: Tab, request: Request): unknown {
    const { user } = tab;
    switch (request.kind) {
      case "join":
        return this.#join(tab);
      case "write":
        return this.#write(user, request);
      case "setting":
        return this.#setSetting(user, request.key, request.json);
      case "advanceTime":
      case "setTime":
        if (!isGM(user)) throw new Rejection(`User ${String(user.name)} lacks permission to advance time`);
        return this.#advanceTime(
          user,
          "delta" in request ? request.delta : request.time - this.data.worldTime,
        );
      case "socket":
        if (!this.packages.some(({ kind, id, socket }) => socket && request.channel === `${kind}.${id}`)) {
          return tab.report(`The manifest opens no socket channel "${request.channel}".`);
        }
        return this.broadcast({ ...request, userId: user._id }, tab);
      case "pack":
        return this.packs.get(request.name).sources.filter(({ _id }) => _id === (request.id ?? _id));
      case "createPack":
        return this.broadcast({ kind: "createPack", ...outline(this.packs.create(user, request.metadata)) });
      case "template":
        return this.template(request.path);
      case "rolled":
        this.script.shift();
        return this.broadcast(request, tab);
      case "notification":
        return tab.notifications.push({ type: request.type, text: request.text });
    }
  }

  #join(tab: Tab): object {
    const userId = tab.user._id;
    this.tabs.delete(tab);
    if (!this.#connected.includes(userId)) this.broadcast({ kind: "presence", userId, active: true });
    this.tabs.add(tab);

    return {
      ...this.data,
      userId,
      theme: tab.theme,
      packages: this.packages,
      generation: this.generation,
      connected: this.#connected,
      packs: this.packs.all.map(outline),
      luck: { script: this.script, seed: ++this.#seed },
    };
  }

  #write(user: Source, write: WriteRequest): void {
    const { action, type, parentUuid, options } = write;
    const { pack } = options;
    sanitise(write.entries, this.packages);
    const records = pack ? this.packs.write(user, pack, write) : performWrite(this.data, user, write);
    for (const { id, data, patches } of write.entries) {
      const uuid = [parentUuid ?? (pack && `Compendium.${pack}`), type, id].filter(Boolean).join(".");
      this.writes.push({
        user: String(user.name),
        action,
        type,
        uuid,
        data: structuredClone(patches ? byPath(patches) : data),
      });
    }
    this.broadcast({ ...write, records, userId: user._id });
    if (type === "Combat" && options.worldTime?.delta) this.#advanceTime(user, options.worldTime.delta);
  }

  #setSetting(user: Source, key: string, json: string): void {
    // The pause is kept among the settings, but it is no setting to Foundry.
    const permitted = key === "double.paused" ? isGM(user) : mayChangeSettings(this.data, user);
    if (!permitted && !key.endsWith(`@${user._id}`)) {
      throw new Rejection(`User ${String(user.name)} lacks permission to update Setting [${key}]`);
    }
    const action = key in this.data.settings ? "update" : "create";
    this.data.settings[key] = json;
    this.writes.push({ user: String(user.name), action, type: "Setting", uuid: key, data: JSON.parse(json) });
    this.broadcast({ kind: "setting", key, json, userId: user._id });
  }

  #advanceTime(user: Source, delta: number): number {
    const worldTime = (this.data.worldTime += delta);
    this.broadcast({ kind: "time", worldTime, delta, userId: user._id });
    return worldTime;
  }
}
