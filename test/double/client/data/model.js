import { fail } from "../strict.js";
import { deepClone, expandObject, isPlainObject } from "../utils.js";
import { applyChanges, changesFrom, patchesBetween } from "./changes.js";
import { SchemaField } from "./container-fields.js";
import { DataModelValidationError } from "./field.js";

/** Foundry fills in no defaults for a group that an update brings into being (foundryvtt#13546, #14377). */
function requireWhole(before, given, cleaned, path = "") {
  if (!isPlainObject(given) || !isPlainObject(cleaned)) return;
  for (const [key, value] of Object.entries(cleaned)) {
    if (!isPlainObject(before) && !(key in given)) fail(`An update creates ${path} without its ${key}.`);
    requireWhole(before?.[key], given[key], value, `${path}.${key}`);
  }
}

const holdsFrozen = (value) =>
  isPlainObject(value) && (Object.isFrozen(value) || Object.values(value).some(holdsFrozen));

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(source = {}) {
    return this.schema.clean(this.migrateData(deepClone(source)));
  }

  static validateJoint() {}

  static _requireValid(source) {
    const failure = this.schema.validate(source);
    if (failure) throw new DataModelValidationError(`${this.name} validation errors: ${failure.message}`);
    this.validateJoint(source);
  }

  /** `shared` marks source data that the parent has already cleaned and goes on holding. */
  constructor(data = {}, { parent = null, shared = false, ...context } = {}) {
    const source = shared ? data : this._initializeSource(data, context);
    if (!shared) this.constructor._requireValid(source);
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: source, writable: true } });
    this._configure(context);
    this._initialize();
  }

  get schema() {
    return this.constructor.schema;
  }

  /** Runs before the model has `_source`. */
  _initializeSource(data) {
    return this.constructor.cleanData(data instanceof DataModel ? data.toObject() : expandObject(data));
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      this[name] = field.initialize(this._source[name], this);
    }
  }

  reset() {
    this._initialize();
  }

  /** What the changes would alter once cleaned. Throws if the result is invalid. */
  _patchesFor(changes, { recursive = true, diff = true, byTest = false } = {}) {
    const expanded = expandObject(changes);
    const next = this.constructor.cleanData(
      recursive ? applyChanges(this._source, expanded) : { ...this._source, ...expanded },
    );
    this.constructor._requireValid(next);
    if (!byTest) requireWhole(this._source, expanded, next);
    return { next, patches: patchesBetween(this._source, next, { given: expanded, diff }) };
  }

  _changesFrom(patches) {
    return changesFrom(patches);
  }

  updateSource(changes = {}, options = {}) {
    if (holdsFrozen(changes))
      fail("updateSource alters the changes that it is given, so they may not be frozen.");
    const { next, patches } = this._patchesFor(changes, options);
    if (!options.dryRun) {
      Object.assign(this._source, next);
      this.reset();
    }
    return this._changesFrom(patches);
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
