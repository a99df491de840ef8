import { ArrayField, JSONField, SchemaField } from "../data/fields.js";
import { element } from "../data/inputs.js";
import { Roll } from "../dice.js";
import { Hooks } from "../hooks.js";
import { cleanHTML } from "../utils.js";
import { Document } from "./document.js";
import { common, flag, id, number, reference, text, typed } from "./schema.js";

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    const roll = {
      validate: (json) => JSON.parse(json).evaluated === true,
      validationError: "must be an evaluated Roll",
    };
    const recipient = Object.assign(id(), { _cast: (user) => user.id ?? user });
    return {
      ...common(),
      ...typed("ChatMessage", { base: true }),
      style: number(0),
      author: reference("users", () => game.userId),
      timestamp: number(Date.now),
      flavor: text(),
      content: Object.assign(text(), { _cleanType: cleanHTML }),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: text() }),
      whisper: new ArrayField(recipient),
      blind: flag(),
      rolls: new ArrayField(new JSONField(roll)),
      sound: text(),
    };
  }

  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter((user) => user.isGM);
    return name.toLowerCase() === "players"
      ? game.users.players
      : game.users.filter((user) => user.name === name);
  }

  get alias() {
    return this.speaker.alias || (this.author?.name ?? "");
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whispered roll leaves a placeholder for everyone. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user = game.user) {
    return this.author === user ? 3 : 0;
  }

  prepareDerivedData() {
    this.rolls = this.rolls.map(Roll.fromData);
  }

  async renderHTML(options = {}) {
    if (this._model?.renderHTML) {
      const replacement = await this._model.renderHTML(options);
      Hooks.callAll("renderChatMessageHTML", this, replacement);
      return replacement;
    }
    const totals = this.rolls.map((roll) => `<div class="dice-roll">${roll.formula} = ${roll.total}</div>`);
    const innerHTML = this.isContentVisible
      ? this.content || totals.join("")
      : '<div class="dice-roll">???</div>'.repeat(this.rolls.length);
    const classes = ["chat-message message flexcol", this.whisper.length && "whisper", this.blind && "blind"];
    const sender = this.isContentVisible ? this.alias : this.author?.name;
    const html = element(
      "li",
      { class: classes.filter(Boolean).join(" "), "data-message-id": this.id },
      element(
        "header",
        { class: "message-header flexrow" },
        element("h4", { class: "message-sender" }, sender),
      ),
      Object.assign(element("div", { class: "message-content" }), { innerHTML }),
    );
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject(false) });
    return html;
  }

  /** Deprecated. An array stands in for the jQuery list. */
  async getHTML() {
    return [await this.renderHTML()];
  }

  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat._follow(this);
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat._follow(this);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat._follow(this);
  }
}
