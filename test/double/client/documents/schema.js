import { Collection } from "../collection.js";
import {
  ArrayField,
  BooleanField,
  FilePathField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields.js";
import { deepClone, mapValues, randomID } from "../utils.js";
import { getDocumentClass } from "./kinds.js";

export const text = (initial = "") => new StringField({ required: true, initial });
export const name = () => new StringField({ required: true, blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial, options) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial = null) => new FilePathField({ categories: ["IMAGE"], initial });
export const object = (initial = {}) => new ObjectField({ initial });

/** A range of elevation, in which null is no limit. */
export const heights = (bottom, top, more) =>
  new SchemaField({
    bottom: number(bottom, { nullable: true }),
    top: number(top, { nullable: true }),
    ...more,
  });

export const id = (initial = null) =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (value) => /^[A-Za-z0-9]{16}$/.test(value),
    validationError: "must be a valid 16-character alphanumeric ID",
  });

/** Stored as an id, read as the document. */
export function reference(collection, initial) {
  const field = id(initial);
  field._cast = (value) => value.id ?? value;
  field.initialize = (value) => game[collection].get(value) ?? null;
  field.toObject = (value) => value?.id ?? null;
  return field;
}

export const common = () => ({ _id: id(), flags: object(), _stats: object() });

export const filed = () => ({
  ...common(),
  name: name(),
  folder: reference("folders"),
  sort: number(0),
  ownership: object({ default: 0 }),
});

class TypeDataField extends ObjectField {
  #model(source) {
    return CONFIG[this.documentName].dataModels[source.type ?? "base"];
  }
  _cleanType(data, { source }) {
    return this.#model(source)?.cleanData(data) ?? data;
  }
  initialize(data, parent) {
    const Model = this.#model(parent._source);
    return Model ? new Model(data, { parent, shared: true }) : deepClone(data);
  }
  toObject(system) {
    return system.toObject?.(false) ?? deepClone(system);
  }
}

/** The system's subtypes, and then those of each enabled module, under its id. */
export function declaredTypes(documentName) {
  const typesOf = ({ documentTypes }) => Object.keys(documentTypes?.[documentName] ?? {});
  return [
    ...typesOf(game.system),
    ...game.modules.contents.flatMap((module) => typesOf(module).map((type) => `${module.id}.${type}`)),
  ];
}

/** `type` and `system`. A subtype exists only if the manifest declares it. */
export function typed(documentName, { base }) {
  const choices = () => [...(base ? ["base"] : []), ...declaredTypes(documentName)];
  return {
    type: new StringField({ required: true, choices, initial: base ? "base" : undefined }),
    system: new TypeDataField({ documentName }),
  };
}

/** An invalid child makes its parent invalid here, so none is ever listed. */
class EmbeddedCollection extends Collection {
  invalidDocumentIds = new Set();
}

export class EmbeddedCollectionField extends ArrayField {
  constructor(documentName) {
    super(new ObjectField(), { documentName });
  }
  _cleanType(entries) {
    const Class = getDocumentClass(this.documentName);
    return entries.map((entry) => {
      const data = this.element.clean(entry);
      return Class.cleanData({ ...data, _id: data._id ?? randomID() });
    });
  }
  _validateType(entries) {
    for (const entry of entries) getDocumentClass(this.documentName)._requireValid(entry);
  }
  /** Keeps the collection and its documents across updates, so references to them stay good. */
  initialize(entries, parent) {
    const collection = Object.hasOwn(parent, this.name) ? parent[this.name] : new EmbeddedCollection();
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of entries) {
      const document = known.get(source._id);
      if (document) Object.assign(document, { _source: source })._initialize();
      const Class = getDocumentClass(this.documentName);
      collection.set(source._id, document ?? new Class(source, { parent, pack: parent.pack, shared: true }));
    }
    return collection;
  }
  toObject(collection) {
    return collection.map((document) => document.toObject(false));
  }
}

export const embedded = (collections) => mapValues(collections, (type) => new EmbeddedCollectionField(type));
