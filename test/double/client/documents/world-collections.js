import { Collection } from "../collection.js";
import { mergeObject } from "../utils.js";
import { getDocumentClass } from "./kinds.js";

class WorldCollection extends Collection {
  /** The stored data of the documents that failed validation, by id. */
  _invalid = new Map();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get _source() {
    return [...this.map(({ _source }) => _source), ...this._invalid.values()];
  }
  get invalidDocumentIds() {
    return new Set(this._invalid.keys());
  }

  getInvalid(id) {
    if (!this._invalid.has(id)) throw new Error(`${this.documentName} "${id}" is not an invalid document.`);
    const Class = getDocumentClass(this.documentName);
    return new Class(Class.cleanData(this._invalid.get(id)), { shared: true });
  }

  fromCompendium(
    document,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ) {
    const data = "toObject" in document ? document.toObject() : structuredClone(document);
    if (document.pack) mergeObject(data, { "_stats.compendiumSource": document.uuid });
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return getDocumentClass(this.documentName).create(mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  get activeGM() {
    return (
      this.filter((user) => user.active && user.isGM).sort(
        (a, b) => b.role - a.role || a.id.localeCompare(b.id),
      )[0] ?? null
    );
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return this.find((scene) => scene.isView);
  }
  get current() {
    return canvas.ready ? this.viewed : this.active;
  }
}

class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter((combat) => combat.scene === null || combat.scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}

const SPECIAL = { User: Users, Scene: Scenes, Combat: CombatEncounters };

export const createCollection = (type) => new (SPECIAL[type] ?? WorldCollection)(type);
