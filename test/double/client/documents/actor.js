import { mergeObject } from "../utils.js";
import { Document } from "./document.js";
import { getDocumentClass } from "./kinds.js";
import { ArrayField, SchemaField } from "../data/fields.js";
import { common, embedded, filed, flag, image, name, number, text, typed } from "./schema.js";
import { appearance, DEFAULT_ICON } from "./token.js";

export class Actor extends Document {
  static documentName = "Actor";

  static defineSchema() {
    return {
      ...filed(),
      ...typed("Actor", { base: false }),
      ...embedded({ items: "Item", effects: "ActiveEffect" }),
      img: image(DEFAULT_ICON),
      prototypeToken: new SchemaField(appearance()),
    };
  }

  get token() {
    return this.parent;
  }
  get isToken() {
    return this.parent !== null;
  }

  get itemTypes() {
    const types = Object.keys(game.system.documentTypes.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  /** The statuses of its effects that are not disabled. */
  get statuses() {
    return new Set(this.effects.contents.flatMap(({ disabled, statuses }) => (disabled ? [] : statuses)));
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`There is no status effect "${statusId}".`);
    const held = this.effects.filter(({ statuses }) => statuses.join() === statusId).map(({ id }) => id);
    if (held.length === 0) {
      const data = { name: status.name, statuses: [statusId], flags: { core: { overlay } } };
      return active === false ? undefined : (await this.createEmbeddedDocuments("ActiveEffect", [data]))[0];
    }
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", held);
    return Boolean(active);
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const tokens = [scenes].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.baseActor === this && (token.actorLink || !linked));
  }

  /** Only those on the scene that this client is viewing. */
  getActiveTokens(linked = false, document = false) {
    if (!canvas.ready) return [];
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent === canvas.scene);
    return document ? tokens : tokens.map((token) => token.object).filter(Boolean);
  }

  async getTokenDocument(data = {}, context = {}) {
    const source = { ...this.toObject().prototypeToken, actorId: this.id };
    const overrides = game.settings.get("core", "prototypeTokenOverrides");
    Object.assign(source, overrides.base, overrides[this.type]);
    return new (getDocumentClass("Token"))(mergeObject(source, data), context);
  }

  _replaceSource(data) {
    super._replaceSource(data);
    if (!this.isToken) for (const token of this.getDependentTokens()) token._refreshActor();
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === DEFAULT_ICON ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }

  /** A write to an actor or its items also redraws its tokens, their own actors' sheets and the tracker. */
  _renderAfter(options, ...context) {
    super._renderAfter(options, ...context);
    for (const token of this.getDependentTokens()) {
      token._onRelatedUpdate(options);
      if (!this.isToken && !token.actorLink && options.render !== false) token.actor.render();
    }
  }
}

/** Holds statuses, and changes no figure. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static defineSchema() {
    const none = () => number(null, { nullable: true });
    const lasting =
      game.release.generation >= 14
        ? {
            duration: new SchemaField({ value: none(), units: text("seconds") }),
            start: new SchemaField({ time: number(0) }),
          }
        : {
            duration: new SchemaField({ startTime: none(), seconds: none(), rounds: none(), turns: none() }),
          };
    return { ...common(), ...lasting, name: name(), disabled: flag(), statuses: new ArrayField(text()) };
  }
}

export class Item extends Document {
  static documentName = "Item";

  static defineSchema() {
    return { ...filed(), ...typed("Item", { base: false }), img: image(DEFAULT_ICON) };
  }

  get actor() {
    return this.parent;
  }
}
