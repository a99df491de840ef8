import { Collection } from "./collection.js";
import { request } from "./connection.js";
import { CONST } from "./constants.js";
import { Hooks } from "./hooks.js";
import { settings } from "./settings.js";
import { getProperty, setProperty } from "./utils.js";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

const CONFIG_SETTING = "compendiumConfiguration";

/** A compendium. Its index is known at once; anything more is a request to the server. */
export class CompendiumCollection {
  index = new Collection();
  #loaded = new Map();

  static async createCompendium(metadata) {
    await request("createPack", { metadata });
    return game.packs.get(`world.${metadata.name}`);
  }

  constructor({ packageType, packageName = "world", ...metadata }, entries) {
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName, packageType };
    this.documentName = metadata.type;
    this.#indexAll(entries, INDEXED);
  }

  get title() {
    return game.i18n.localize(this.metadata.label);
  }

  get config() {
    return settings.get("core", CONFIG_SETTING)[this.collection] ?? {};
  }

  get locked() {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  async configure(changes) {
    const all = settings.get("core", CONFIG_SETTING);
    await settings.set("core", CONFIG_SETTING, { ...all, [this.collection]: { ...this.config, ...changes } });
  }

  get visible() {
    return this.getUserLevel() >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  getUserLevel(user = game.user) {
    const { ownership = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" } } = this.metadata;
    const held = Object.entries(ownership).filter(([role]) => user.role >= CONST.USER_ROLES[role]);
    return Math.max(0, ...held.map(([, level]) => CONST.DOCUMENT_OWNERSHIP_LEVELS[level]));
  }

  #indexAll(entries, fields) {
    for (const data of entries) {
      const uuid = `Compendium.${this.collection}.${this.documentName}.${data._id}`;
      const entry = this.index.get(data._id) ?? { uuid };
      for (const path of fields) {
        if (getProperty(data, path) !== undefined) setProperty(entry, path, getProperty(data, path));
      }
      this.index.set(data._id, entry);
    }
  }

  async getIndex({ fields = [] } = {}) {
    this.#indexAll(await request("pack", { name: this.metadata.name }), fields);
    return this.index;
  }

  async getDocument(id) {
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query = {}) {
    const matches = (data) =>
      Object.entries(query).every(([path, value]) => getProperty(data, path) === value);
    const entries = await request("pack", { name: this.metadata.name, id: query._id });
    return entries.filter(matches).map((data) => this._load(data));
  }

  /** Only a document that has been loaded. */
  get(id) {
    return this.#loaded.get(id);
  }

  _load(data) {
    const Class = CONFIG[this.documentName].documentClass;
    if (!this.#loaded.has(data._id)) this.#loaded.set(data._id, new Class(data, { pack: this.collection }));
    return this.#loaded.get(data._id);
  }

  /** Brings one document and its index entry into line with the server. */
  _store({ id, data }) {
    if (!data) return [this.#loaded, this.index].forEach((held) => held.delete(id));
    this._load(data)._replaceSource(data);
    this.#indexAll([data], INDEXED);
  }

  _onModifyContents(documents, options, userId) {
    Hooks.callAll("updateCompendium", this, documents, options, userId);
    if (options.render !== false) ui.compendium.render();
  }
}

export function addPack({ metadata, index = [] }) {
  const pack = new CompendiumCollection(metadata, index);
  game.packs.set(pack.collection, pack);
}
