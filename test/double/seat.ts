import type { Locator, Page } from "playwright-core";
import type { Source } from "./server/records.ts";
import type { Notification, Tab } from "./server/tab.ts";
import type { World } from "./world.ts";

/** A grid space: row `i`, column `j`. */
export interface Offset {
  i: number;
  j: number;
}

/** The UUIDs of a token and of the actor that it plays, which is the token's own if it is unlinked. */
export interface Placed {
  token: string;
  actor: string;
}

declare const double: { gestures: Record<string, (...args: unknown[]) => unknown> };

/** One user at one browser tab. Every action waits for the world to settle. */
export class Seat {
  readonly page: Page;
  readonly userId: string;
  readonly notifications: Notification[];
  readonly tracker: Locator;
  readonly chat: Locator;
  /** The messages in this user's chat log, oldest first. */
  readonly messages: Locator;
  /** The dialog opened last. */
  readonly dialog: Locator;

  constructor(
    private readonly world: World,
    readonly tab: Tab,
  ) {
    this.page = tab.page;
    this.userId = tab.user._id;
    this.notifications = tab.notifications;
    this.tracker = this.page.locator("#combat");
    this.chat = this.page.locator("#chat");
    this.messages = this.chat.locator(".chat-log > li");
    this.dialog = this.page.locator("dialog.application").last();
  }

  async #do<Result = void>(gesture: string, ...args: unknown[]): Promise<Result> {
    const result = await this.page.evaluate((call) => double.gestures[call.gesture]?.(...call.args), {
      gesture,
      args,
    });
    await this.world.settled();
    return result as Result;
  }

  async #doOn(node: Locator, gesture: string, argument: unknown): Promise<void> {
    await node.evaluate((element, call) => double.gestures[call.gesture]?.(call.argument, element), {
      gesture,
      argument,
    });
    await this.world.settled();
  }

  async #window(gesture: string, argument: unknown): Promise<Locator> {
    return this.page.locator(`[id="${await this.#do<string>(gesture, argument)}"]`);
  }

  /** Creates a top-level document and gives its UUID. */
  create(type: string, data: object): Promise<string> {
    return this.#do("create", type, data);
  }
  update(uuid: string, changes: object): Promise<void> {
    return this.#do("update", uuid, changes);
  }
  delete(uuid: string): Promise<void> {
    return this.#do("remove", uuid);
  }
  /** The stored data of a document, as this client holds it. */
  source<Data = Source>(uuid: string): Promise<Data> {
    return this.#do("source", uuid);
  }
  createScene(data: object = {}): Promise<string> {
    return this.create("Scene", { name: "Scene", active: true, ...data });
  }
  viewScene(uuid: string): Promise<void> {
    return this.#do("viewScene", uuid);
  }
  /** The UUID of a compendium entry, by the pack's name in the manifest. */
  packEntry(pack: string, name: string): Promise<string> {
    return this.#do("packEntry", pack, name);
  }
  importEntry(uuid: string): Promise<string> {
    return this.#do("importEntry", uuid);
  }

  /** Sets another user's ownership of a document. */
  grant(
    uuid: string,
    { userId }: Pick<Seat, "userId">,
    level: "NONE" | "LIMITED" | "OBSERVER" | "OWNER",
  ): Promise<void> {
    return this.update(uuid, {
      ownership: { [userId]: ["NONE", "LIMITED", "OBSERVER", "OWNER"].indexOf(level) },
    });
  }

  /** Drags a world or compendium actor onto the viewed scene. */
  placeActor(uuid: string, at: Offset, token: object = {}): Promise<Placed> {
    return this.#do("placeActor", uuid, at, token);
  }
  dragToken(token: string, to: Offset, method: "dragging" | "keyboard" = "dragging"): Promise<void> {
    return this.#do("dragToken", token, to, method);
  }
  tokenPlace(token: string): Promise<Offset & { rotation: number }> {
    return this.#do("tokenPlace", token);
  }
  select(...tokens: string[]): Promise<void> {
    return this.#do("select", tokens);
  }
  target(...tokens: string[]): Promise<void> {
    return this.#do("target", tokens);
  }
  hover(token: string, hovered = true): Promise<void> {
    return this.#do("hover", token, hovered);
  }
  /** Gives the combat's UUID. */
  toggleCombat(...tokens: string[]): Promise<string> {
    return this.#do("toggleCombat", tokens);
  }

  /** For a token, opens its actor's sheet. */
  openSheet(uuid: string): Promise<Locator> {
    return this.#window("openSheet", uuid);
  }
  openHud(token: string): Promise<Locator> {
    return this.#window("openHud", token);
  }

  openMenu(key: string): Promise<Locator> {
    return this.#window("openMenu", key);
  }
  openSettings(): Promise<Locator> {
    return this.#window("openSettings", null);
  }
  async popOut(message: Locator): Promise<Locator> {
    return this.#window("popOut", await message.getAttribute("data-message-id"));
  }

  async openDirectory(name: "actors" | "compendium" | "settings"): Promise<Locator> {
    const directory = this.page.locator(`#${name}`);
    if (!(await directory.isVisible())) await this.page.locator(`details:has(> #${name}) > summary`).click();
    return directory;
  }

  async click(control: Locator): Promise<void> {
    await control.click();
    await this.world.settled();
  }

  /** Starts a drag, and gives its data: the `uuid` is for `drop` or `placeActor`. */
  pickUp(row: Locator): Promise<{ type: string; uuid: string }> {
    return row.evaluate((element) => double.gestures.pickUp?.(null, element) as never);
  }
  drop(uuid: string, on: Locator): Promise<void> {
    return this.#doOn(on, "drop", uuid);
  }
  dragToHotbar(row: Locator, slot: number): Promise<void> {
    return this.#doOn(row, "dragToHotbar", slot);
  }
  /** Gives whether this user has such a tool. */
  pressTool(layer: string, title: string): Promise<boolean> {
    return this.#do("pressTool", layer, title);
  }

  pressHotbar(slot: number): Promise<void> {
    return this.#do("pressHotbar", slot);
  }
  setRollMode(mode: "public" | "gm" | "blind" | "self"): Promise<void> {
    return this.#do("setRollMode", mode);
  }
  setSetting(namespace: string, key: string, value: unknown): Promise<void> {
    return this.#do("setSetting", namespace, key, value);
  }

  /** Runs the body of an async function in the page, as a script macro would, and gives what it returns. */
  async run<Result = unknown>(script: string): Promise<Result> {
    const result = await this.page.evaluate<Result>(`(async () => {${script}})()`);
    await this.world.settled();
    return result;
  }

  /** Answers the page's requests that match, as `page.route` does. That method by itself sees none. */
  route(...rule: Parameters<Page["route"]>): Promise<void> {
    return this.tab.window.route(...rule);
  }

  async screenshot(path: string): Promise<void> {
    await this.world.settled();
    await this.page.evaluate("double.paint(), document.documentElement.style.opacity = 1");
    await this.page.screenshot({ path });
  }

  reload(): Promise<void> {
    return this.world.load(this.tab);
  }

  async leave(): Promise<void> {
    this.world.unload(this.tab);
    await this.page.goto("about:blank");
    await this.world.settled();
  }
}
