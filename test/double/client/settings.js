import { request } from "./connection.js";
import { DataField } from "./data/field.js";
import { fail } from "./strict.js";

/** World and user settings as JSON, by `storageKey`. Client settings live in `localStorage`. */
export const stored = new Map();

/** What to call when a stored value that is no registered setting changes, by its key. */
export const watchers = new Map();

const configOf = (id) => settings.settings.get(id) ?? fail(`"${id}" is not a registered game setting.`);
const storageKey = ({ id, scope }) => (scope === "user" ? `${id}@${game.userId}` : id);

export const settings = {
  settings: new Map(),
  menus: new Map(),

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const field = config.type instanceof DataField ? config.type : undefined;
    if (field) field.name = id;
    const initial = config.default ?? field?.getInitialValue() ?? null;
    settings.settings.set(id, { scope: "client", ...config, default: initial, id, namespace, key, field });
  },

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      fail(`The menu ${namespace}.${key} needs an ApplicationV2 subclass as its type.`);
    }
    settings.menus.set(`${namespace}.${key}`, config);
  },

  get(namespace, key) {
    const config = configOf(`${namespace}.${key}`);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : stored.get(storageKey(config));
    const value = JSON.parse(json ?? JSON.stringify(config.default));
    if (config.field) return config.field.initialize(value);
    return value !== null && [String, Number, Boolean].includes(config.type) ? config.type(value) : value;
  },

  async set(namespace, key, value) {
    const config = configOf(`${namespace}.${key}`);
    const cleaned = config.field ? config.field.clean(value) : value;
    const failure = config.field?.validate(cleaned);
    if (failure) throw failure.asError();
    const json = JSON.stringify(cleaned ?? config.default);
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      config.onChange?.(settings.get(namespace, key));
    } else {
      if (!game.ready) fail(`The setting ${config.id} cannot be written before the game is ready.`);
      const stale = stored.get(storageKey(config)) !== json;
      if (stale) await request("setting", { key: storageKey(config), json });
    }
    return settings.get(namespace, key);
  },
};

export function hearSetting({ key, json, userId }) {
  stored.set(key, json);
  watchers.get(key)?.(userId);
  const config = settings.settings.values().find((candidate) => storageKey(candidate) === key);
  config?.onChange?.(settings.get(config.namespace, config.key), {}, userId);
}

/** Only the generation's own setting exists: reading the other one has leaked private rolls. */
export function chatModeSetting() {
  return game.release.generation >= 14
    ? { key: "messageMode", modes: { public: "public", gm: "gm", blind: "blind", self: "self" } }
    : {
        key: "rollMode",
        modes: { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" },
      };
}
