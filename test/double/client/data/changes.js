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

/** What differs, as `{path, value}`; a patch without a value removes its key. */
export function patchesBetween(before, after, path = []) {
  if (!isPlainObject(before) || !isPlainObject(after)) {
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, value: after }];
  }
  const keys = Object.keys({ ...before, ...after });
  return keys.flatMap((key) => patchesBetween(before[key], after[key], [...path, key]));
}

/** The `changed` object that hooks receive. */
export function changesFrom(patches) {
  const changes = {};
  for (const { path, value } of patches) {
    if (value !== undefined) setProperty(changes, path.join("."), deepClone(value));
    else if (game.release.generation >= 14) setProperty(changes, path.join("."), new ForcedDeletion());
    else setProperty(changes, path.with(-1, `-=${path.at(-1)}`).join("."), null);
  }
  return changes;
}
