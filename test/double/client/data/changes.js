import { fail } from "../strict.js";
import { deepClone, isPlainObject, setProperty } from "../utils.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  static create = (value) => Object.assign(new ForcedReplacement(), { value });
}

/** Objects merge; arrays and everything else are replaced whole. */
export function applyChanges(original, changes) {
  if (changes instanceof ForcedReplacement) return deepClone(changes.value);
  if (!isPlainObject(changes)) return deepClone(changes);
  const result = isPlainObject(original) ? { ...original } : {};
  for (const [key, value] of Object.entries(changes)) {
    const [, operator, name] = /^(-=|==)?(.*)$/s.exec(key);
    if (operator && game.release.generation >= 14)
      fail(`"${key}" is deprecated in v14: use _del or _replace.`);
    if (operator === "-=" && value !== null) fail(`Removing a key takes null as the value of "${key}".`);
    if (operator === "-=" || value instanceof ForcedDeletion) delete result[name];
    else if (value !== undefined) result[name] = applyChanges(operator ? undefined : result[name], value);
  }
  return result;
}

/**
 * What an update sends, as `{path, value}`; a patch without a value removes its key. A forced replacement
 * goes whole, and with `diff` off so does every given value. A token's delta then holds them, changed or not.
 */
export function patchesBetween(before, after, { given, diff = true, path = [] } = {}) {
  if (given instanceof ForcedReplacement)
    return after === undefined ? [] : [{ path, value: after, forced: true }];
  if (!isPlainObject(before) || !isPlainObject(after)) {
    const sent = !diff && given !== undefined && after !== undefined;
    return sent || JSON.stringify(before) !== JSON.stringify(after) ? [{ path, value: after }] : [];
  }
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const inner = given?.[`==${key}`] === undefined ? given?.[key] : new ForcedReplacement();
    return patchesBetween(before[key], after[key], { given: inner, diff, path: [...path, key] });
  });
}

/** The `changed` object that hooks receive. */
export function changesFrom(patches) {
  const changes = {};
  const modern = game.release.generation >= 14;
  for (const { path, value, forced } of patches) {
    const set = (prefix, change) =>
      setProperty(changes, path.with(-1, prefix + path.at(-1)).join("."), change);
    if (value === undefined) set(modern ? "" : "-=", modern ? new ForcedDeletion() : null);
    else if (forced) set(modern ? "" : "==", modern ? ForcedReplacement.create(value) : deepClone(value));
    else set("", deepClone(value));
  }
  return changes;
}
