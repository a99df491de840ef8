import { deepClone } from "../utils.js";
import { createFormGroup, createInput } from "./inputs.js";

export class DataModelValidationError extends Error {}

class DataModelValidationFailure {
  constructor(message) {
    this.message = message;
  }
  asError() {
    return new DataModelValidationError(this.message);
  }
  toString() {
    return this.message;
  }
}

export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, label: "", hint: "", validationError: "is not a valid value" };
  }

  constructor(options = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, this.constructor._defaults, settings, { options });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another parent.`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  clean(value, { source } = {}) {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), { source });
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns a failure, or nothing when the value is valid. */
  validate(value, options = {}) {
    try {
      for (const check of [this._validateSpecial, this._validateType, this.options.validate]) {
        const verdict = check?.call(this, value, options);
        if (verdict === true) break;
        if (verdict === false) throw new Error(this.validationError);
      }
    } catch (error) {
      return new DataModelValidationFailure(error.message);
    }
  }

  _validateSpecial(value) {
    if (value === null && !this.nullable) throw new Error("may not be null");
    if (value === undefined && this.required) throw new Error("may not be undefined");
    if (value === null || value === undefined) return true;
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  toObject(value) {
    return deepClone(value);
  }

  toInput(config = {}) {
    return createInput(this, { name: this.fieldPath, ...config });
  }

  toFormGroup(group = {}, config = {}) {
    const { label = this.label || this.fieldPath, hint = this.hint, input = this.toInput(config) } = group;
    if (label === this.fieldPath) console.error(`Missing language key: the label of ${label}`);
    return createFormGroup({ ...group, label, hint, input });
  }
}
