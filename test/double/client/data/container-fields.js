import { deepClone, isPlainObject, mapValues } from "../utils.js";
import { DataField } from "./field.js";

function requireValid(members) {
  const faults = members.flatMap(([key, field, value]) => {
    const failure = field.validate(value);
    return failure ? [`${key}: ${failure.message}`] : [];
  });
  if (faults.length) throw new Error(faults.join("; "));
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  _emptyValue() {
    return {};
  }
  _cast(value) {
    if (typeof value.toObject === "function") return value.toObject();
    return isPlainObject(value) ? deepClone(value) : {};
  }
  _validateType(value) {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }
  initialize(value) {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }
  get(name) {
    return this.fields[name];
  }
  getField(path) {
    const step = (field, name) => (name === "element" && field?.element) || field?.fields?.[name];
    return (Array.isArray(path) ? path : path.split(".")).reduce(step, this);
  }
  /** Keys that the schema lacks are dropped. */
  _cleanType(data, { source = data }) {
    return mapValues(this.fields, (field, name) => field.clean(data[name], { source }));
  }
  _validateType(data) {
    super._validateType(data);
    requireValid(Object.entries(this.fields).map(([name, field]) => [name, field, data[name]]));
  }
  initialize(data, model) {
    return data && mapValues(this.fields, (field, name) => field.initialize(data[name], model));
  }
  toObject(data) {
    return data && mapValues(this.fields, (field, name) => field.toObject(data[name]));
  }
}

export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = this._adopt(element, "element");
  }
  _cleanType(data, options) {
    const kept = Object.entries(data).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (value) => this.element.clean(value, options));
  }
  _validateType(data) {
    super._validateType(data);
    requireValid(Object.entries(data).map(([key, value]) => [key, this.element, value]));
  }
  initialize(data, model) {
    return data && mapValues(data, (value) => this.element.initialize(value, model));
  }
  toObject(data) {
    return data && mapValues(data, (value) => this.element.toObject(value));
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
  constructor(element, options) {
    super(options);
    this.element = this._adopt(element, "element");
  }
  _emptyValue() {
    return [];
  }
  /** Indexed form names arrive as an object, which becomes the whole array. */
  _cast(value) {
    if (isPlainObject(value)) return Array.from(Object.assign([], value));
    return Array.isArray(value) || value instanceof Set ? [...value] : [value];
  }
  _cleanType(values, options) {
    return values.map((value) => this.element.clean(value, options));
  }
  _validateType(values) {
    if (!Array.isArray(values)) throw new Error("must be an Array");
    if (values.length < this.min || values.length > this.max) throw new Error("has the wrong length");
    requireValid(values.map((value, index) => [index, this.element, value]));
  }
  initialize(values, model) {
    return values && values.map((value) => this.element.initialize(value, model));
  }
  toObject(values) {
    return values && Array.from(values, (value) => this.element.toObject(value));
  }
}

export class SetField extends ArrayField {
  initialize(values, model) {
    return values && new Set(super.initialize(values, model));
  }
}
