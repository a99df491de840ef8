import { track } from "../activity.js";
import { element } from "../data/inputs.js";
import { ChatMessage } from "../documents/chat-message.js";
import { Semaphore } from "../utils.js";
import { ApplicationV2 } from "./application.js";

export class ChatLog extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "chat",
    tag: "section",
    classes: ["sidebar-tab", "chat-sidebar"],
    window: { frame: false },
  };

  /** The deprecated `getHTML` is used only for a class that overrides it and not `renderHTML`. */
  static async renderMessage(message) {
    const overrides = (name) => message.constructor.prototype[name] !== ChatMessage.prototype[name];
    return overrides("getHTML") && !overrides("renderHTML")
      ? (await message.getHTML())[0]
      : message.renderHTML();
  }

  #log = element("ol", { class: "chat-log themed theme-light" });
  #queue = new Semaphore();

  async _renderHTML() {
    const messages = game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    await Promise.all(messages.slice(-CONFIG.ChatMessage.batchSize).map((message) => this._follow(message)));
  }

  _replaceHTML(_, content) {
    content.replaceChildren(this.#log);
  }

  /** Posts or redraws the message, whoever it is meant for (foundryvtt#14429). */
  updateMessage(message) {
    return this._follow(message, true);
  }

  /** Posts, redraws or removes the message, whichever its state now calls for. */
  _follow(message, regardless = false) {
    const show = async () => {
      const shown = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
      if (!game.messages.has(message.id) || !(regardless || message.visible)) return shown?.remove();
      const html = await ChatLog.renderMessage(message);
      if (shown) return shown.replaceWith(html);
      const isLater = ({ dataset }) => game.messages.get(dataset.messageId)?.timestamp > message.timestamp;
      this.#log.insertBefore(html, [...this.#log.children].find(isLater) ?? null);
      this.#log.scrollTop = this.#log.scrollHeight;
    };
    return track(this.#queue.add(show));
  }
}

export class ChatPopout extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "chat-popout-{id}",
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  _initializeApplicationOptions(given) {
    if (given.message?.documentName !== "ChatMessage") throw new Error("A ChatPopout needs a ChatMessage.");
    return { ...super._initializeApplicationOptions(given), uniqueId: given.message.id };
  }

  get message() {
    return this.options.message;
  }
  get title() {
    return this.message.isContentVisible ? this.message.alias : "";
  }

  _renderHTML() {
    return ChatLog.renderMessage(this.message);
  }

  _replaceHTML(html, content) {
    content.replaceChildren(element("ol", { class: "chat-log" }, html));
  }

  async _onFirstRender() {
    this.message.apps[this.id] = this;
  }
  _onClose() {
    delete this.message.apps[this.id];
  }
}
