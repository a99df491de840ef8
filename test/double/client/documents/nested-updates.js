import { isPlainObject, randomID } from "../utils.js";
import { getDocumentClass } from "./kinds.js";

/** Merges a parent's array of partial children into its collection by `_id`. An unknown id adds a child. */
export function mergeChildren(parent, { name, documentName }, updates, options) {
  const sources = new Map(parent._source[name].map((source) => [source._id, source]));
  const patches = updates.flatMap((update) => {
    const id = update._id ?? randomID();
    const child = parent[name].get(id);
    if (!child) {
      sources.set(id, new (getDocumentClass(documentName))({ ...update, _id: id }, { parent }).toObject());
      return [{ path: [name, id], value: sources.get(id) }];
    }
    const { next, patches: own } = child._patchesFor(update, options);
    sources.set(id, next);
    return own.map((patch) => ({ ...patch, path: [name, id, ...patch.path] }));
  });
  return { sources: [...sources.values()], patches };
}

/** Patches name a child by its id, and hooks are given an array. */
export function listChildren(changes, fields) {
  for (const { name } of fields) {
    if (isPlainObject(changes[name]))
      changes[name] = Object.entries(changes[name]).map(([_id, changed]) => ({ ...changed, _id }));
  }
  return changes;
}
