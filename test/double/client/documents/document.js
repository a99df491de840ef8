import { CONST } from "../constants.js";
import { DataModel, TypeDataModel } from "../data/model.js";
import { fail, strict } from "../strict.js";
import { applyChanges, ForcedDeletion } from "../data/changes.js";
import { expandObject, getProperty } from "../utils.js";
import { getDocumentClass, worldCollection } from "./kinds.js";
import { listChildren, mergeChildren } from "./nested-updates.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./operations.js";
import { EmbeddedCollectionField } from "./schema.js";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

function requireScope(scope) {
  if (!["core", "world", game.system.id, ...game.modules.keys()].includes(scope))
    fail(`Flag scope "${scope}" is not valid.`);
}

export class Document extends DataModel {
  static get implementation() {
    return getDocumentClass(this.documentName);
  }
  static async create(data, operation) {
    const created = await this.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  static createDocuments(data = [], operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }

  /** A kind's last word on a whole write, after the hooks: it may alter the entries and the options. */
  static _beforeSending() {}

  static _requireValid(source) {
    super._requireValid(source);
    if (source.system) CONFIG[this.documentName].dataModels[source.type]?._requireValid(source.system);
  }

  constructor(data, context = {}) {
    super(data, context);
    if (!context.shared) this.prepareData();
  }

  _configure({ pack = null }) {
    Object.defineProperties(this, {
      pack: { value: pack },
      apps: { value: {} },
      _sheet: { value: null, writable: true },
    });
  }

  get id() {
    return this._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get inCompendium() {
    return this.pack !== null;
  }
  get isEmbedded() {
    return this.parent !== null;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.parent?.visible ?? this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get uuid() {
    if (!this.id && game.release.generation >= 14) return null;
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [holder, this.documentName, this.id].filter(Boolean).join(".");
  }

  get sheet() {
    const Sheet = foundry.applications.apps.DocumentSheetConfig._sheetFor(this);
    return (this._sheet ??= new Sheet({ document: this }));
  }

  get _model() {
    return "system" in this && this.system instanceof TypeDataModel ? this.system : undefined;
  }

  get _embeddedFields() {
    return Object.values(this.schema.fields).filter((field) => field instanceof EmbeddedCollectionField);
  }

  static _collectionIn(parent) {
    return parent ? parent.getEmbeddedCollection(this.documentName) : worldCollection(this.documentName);
  }

  _embeddedField(type) {
    const field = this._embeddedFields.find(({ documentName, name }) => [documentName, name].includes(type));
    return field ?? fail(`${type} is not embedded in ${this.documentName}.`);
  }

  getEmbeddedCollection(type) {
    return this[this._embeddedField(type).name];
  }

  getUserLevel(user = game.user) {
    if (this.pack) return game.packs.get(this.pack).getUserLevel(user);
    const own = this._source.ownership?.[user.id] ?? this._source.ownership?.default;
    return this.parent && this.documentName !== "Actor"
      ? this.parent.getUserLevel(user)
      : (own ?? LEVELS.NONE);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === needed : level >= needed;
  }

  reset() {
    super.reset();
    this.prepareData();
  }

  /** Children that are changed through their parent get no `_pre` or `_on` call and no hook. */
  _patchesFor(changes, options = {}) {
    const own = expandObject(changes);
    const nested = this._embeddedFields
      .filter(({ name }) => Array.isArray(own[name]) && options.recursive !== false)
      .map((field) => ({ name: field.name, ...mergeChildren(this, field, own[field.name], options) }));
    for (const { name } of nested) delete own[name];
    const { next, patches } = super._patchesFor(own, options);
    for (const { name, sources } of nested) next[name] = sources;
    return { next, patches: [...patches, ...nested.flatMap((children) => children.patches)] };
  }

  _changesFrom(patches) {
    return listChildren(super._changesFrom(patches), this._embeddedFields);
  }

  /** Takes the server's copy. */
  _replaceSource(data) {
    this._source = this.constructor.cleanData(data);
    this.reset();
  }

  prepareData() {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const { name } of this._embeddedFields) for (const document of this[name]) document.prepareData();
  }
  prepareDerivedData() {}

  clone(changes = {}, { keepId = false, save = false } = {}) {
    const data = applyChanges(this.toObject(), {
      ...expandObject(changes),
      ...(keepId ? {} : { _id: null }),
    });
    const context = { parent: this.parent, pack: this.pack };
    return save ? this.constructor.create(data, { ...context, keepId }) : new this.constructor(data, context);
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context = {}) {
    for (const application of Object.values(this.apps)) application.render({ ...context, force });
  }

  /** Draws whatever shows this document after a write to it or to its children, unless the write says not to. */
  _renderAfter({ render }, renderContext, renderData) {
    if (render !== false) this.render(false, { renderContext, renderData });
  }

  async update(changes = {}, operation = {}) {
    const { parent, pack } = this;
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack })
    )[0];
  }
  async delete(operation = {}) {
    const { parent, pack } = this;
    return (await this.constructor.deleteDocuments([this.id], { ...operation, parent, pack }))[0];
  }

  async deleteDialog(options) {
    const question = {
      window: { title: `Delete ${this.documentName}: ${this.name}` },
      content: "<p>Are you sure?</p>",
      ...options,
    };
    return (await foundry.applications.api.DialogV2.confirm(question)) && this.delete();
  }

  _inside(type, operation) {
    this._embeddedField(type);
    return { ...operation, parent: this, pack: this.pack };
  }
  async createEmbeddedDocuments(type, data, operation) {
    return getDocumentClass(type).createDocuments(data, this._inside(type, operation));
  }
  async updateEmbeddedDocuments(type, updates, operation) {
    return getDocumentClass(type).updateDocuments(updates, this._inside(type, operation));
  }
  async deleteEmbeddedDocuments(type, ids, operation) {
    return getDocumentClass(type).deleteDocuments(ids, this._inside(type, operation));
  }

  getFlag(scope, key) {
    requireScope(scope);
    return getProperty(this.flags, `${scope}.${key}`);
  }
  async setFlag(scope, key, value) {
    requireScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    requireScope(scope);
    const path = `flags.${scope}.${key}`;
    if (game.release.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  async _preCreate(...args) {
    return this._model?._preCreate(...args);
  }
  async _preUpdate(...args) {
    return this._model?._preUpdate(...args);
  }
  async _preDelete(...args) {
    return this._model?._preDelete(...args);
  }
  _onCreate(data, options, userId) {
    this._model?._onCreate(data, options, userId);
    if (options.renderSheet && userId === game.userId) this.sheet.render({ force: true });
  }
  _onUpdate(changed, options, userId) {
    this._model?._onUpdate(changed, options, userId);
    this._renderAfter(options, `update${this.documentName}`, changed);
  }
  _onDelete(...args) {
    this._model?._onDelete(...args);
    for (const application of Object.values(this.apps)) application.close();
  }
  _onCreateDescendantDocuments(parent, collection, documents, data, options) {
    this._renderAfter(options, `create${collection}`, data);
  }
  _onUpdateDescendantDocuments(parent, collection, documents, data, options) {
    this._renderAfter(options, `update${collection}`, data);
  }
  _onDeleteDescendantDocuments(parent, collection, documents, data, options) {
    this._renderAfter(options, `delete${collection}`, data);
  }
}

// Reading a member that no class in the chain defines ends up here, and fails.
Object.setPrototypeOf(Document.prototype, strict("Document", Object.create(DataModel.prototype)));
