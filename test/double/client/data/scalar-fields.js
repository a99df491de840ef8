import { DataField } from "./field.js";
import { choicesOf } from "./inputs.js";

function requireChoice(field, value) {
  if (field.choices && !choicesOf(field.choices).some((choice) => String(choice.value) === String(value))) {
    throw new Error(`${value} is not a valid choice`);
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }
  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
  constructor(options = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }
  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }
  _cleanType(value) {
    if (value === null) return null;
    const clamped = Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
    return this.integer ? Math.round(clamped) : clamped;
  }
  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < this.min) throw new Error(`must be at least ${this.min}`);
    if (value > this.max) throw new Error(`must be at most ${this.max}`);
    requireChoice(this, value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }
  constructor(options = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }
  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }
  clean(value, options) {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }
  _cast(value) {
    return String(value);
  }
  _validateSpecial(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" || super._validateSpecial(value);
  }
  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    requireChoice(this, value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

/** Stored as text, read as the parsed value. */
export class JSONField extends StringField {
  static get _defaults() {
    return { ...super._defaults, blank: false, trim: false };
  }
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  _validateType(value) {
    JSON.parse(value);
  }
  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
  toObject(value) {
    return value === null ? null : JSON.stringify(value);
  }
}

export class FilePathField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
  constructor(options = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField needs its categories.");
  }
  _validateType(value) {
    if (!/\.\w{3,4}(\?.*)?$/.test(value)) throw new Error("does not have a valid file extension");
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  _validateType(value) {
    const [type, id] = value.split(".").slice(-2);
    if (!/^[A-Za-z0-9]{16}$/.test(id ?? "")) throw new Error("must contain a valid document ID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
  }
}
