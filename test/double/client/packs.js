import { Collection } from "./collection.js";
import { request } from "./connection.js";
import { CONST } from "./constants.js";
import { getProperty, setProperty } from "./utils.js";

const INDEXED = ["_id", "name", "img", "type", "sort", "folder"];

/** A locked compendium. Its index is known at once; anything more is a request to the server. */
export class CompendiumCollection {
  index = new Collection();
  locked = true;
  #loaded = new Map();

  constructor(metadata, entries) {
    this.collection = `${game.system.id}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageName: game.system.id, packageType: "system" };
    this.documentName = metadata.type;
    this.#indexAll(entries, INDEXED);
  }

  get title() {
    return game.i18n.localize(this.metadata.label);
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
    const Class = CONFIG[this.documentName].documentClass;
    return entries.filter(matches).map((data) => {
      if (!this.#loaded.has(data._id)) this.#loaded.set(data._id, new Class(data, { pack: this.collection }));
      return this.#loaded.get(data._id);
    });
  }
}
