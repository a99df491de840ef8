import { pause } from "./activity.js";

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const isPlainObject = (value) =>
  typeof value === "object" &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value));

export function mapValues(object, change) {
  const result = {};
  for (const key of Object.keys(object)) result[key] = change(object[key], key);
  return result;
}

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => ID_LETTERS[byte % 62]).join("");

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Drops scripts, inline handlers and SVG. Foundry's own allow-list is narrower still. */
export function cleanHTML(innerHTML) {
  const template = Object.assign(document.createElement("template"), { innerHTML });
  for (const node of template.content.querySelectorAll("*")) {
    if (node.matches("script, style, svg")) node.remove();
    for (const name of node.getAttributeNames()) if (name.startsWith("on")) node.removeAttribute(name);
  }
  return template.innerHTML;
}

export const getRoute = (path) => `${new URL(".", document.baseURI).pathname}${path.replace(/^\/|\/$/g, "")}`;

/** Class instances are kept by reference. */
export function deepClone(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlainObject(value) ? mapValues(value, deepClone) : value;
}

export function getProperty(object, path) {
  if (path in object) return object[path];
  const step = (target, key) =>
    target && typeof target === "object" && key in target ? target[key] : undefined;
  return path.split(".").reduce(step, object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((target, key) => (target[key] ??= {}), object)[last] = value;
  return true;
}

/** Splits dotted keys at every depth, which is why a UUID cannot be a key. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlainObject(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
        : [[key, value]],
    ),
  );
}

export function mergeObject(original, other = {}, { inplace = true, overwrite = true } = {}) {
  const merged = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (isPlainObject(merged[key]) && isPlainObject(value)) mergeObject(merged[key], value, { overwrite });
    else if (overwrite || !(key in merged)) merged[key] = value;
  }
  return merged;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function debounce(callback, delay) {
  let latest = 0;
  return function (...args) {
    const call = ++latest;
    pause(delay).then(() => call === latest && callback.apply(this, args));
  };
}

/** Runs one task at a time. */
export class Semaphore {
  #last = Promise.resolve();

  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    return result;
  }
}

/** A class and its ancestors, the class itself first. */
export const lineage = (Class) => (Class.prototype ? [Class, ...lineage(Object.getPrototypeOf(Class))] : []);
