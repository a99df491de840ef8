import { expandObject, getProperty, mergeObject } from "./utils.js";

/** Foundry passes plain text through `localize` too, so only something shaped like a key can be missing. */
const KEY = /^[A-Z]\w*(\.[\w-]+)+$/;

const translations = {};

export const i18n = {
  lang: "en",
  has: (key) => typeof getProperty(translations, key) === "string",
  localize(key) {
    if (i18n.has(key)) return getProperty(translations, key);
    if (KEY.test(key)) console.error(`Missing language key: ${key}`);
    return key;
  },
  format: (key, data = {}) =>
    i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) console.error(`No value for {${name}} in ${key}`);
      return data[name];
    }),
  getListFormatter: ({ style = "long", type = "conjunction" } = {}) =>
    new Intl.ListFormat("en", { style, type }),
};

export async function loadLanguage({ kind, id, languages = [] }) {
  for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
    const response = await fetch(`${kind}s/${id}/${path}`);
    mergeObject(translations, expandObject(await response.json()));
  }
}

export function localizeDataModel(Model, { prefixes = Model.LOCALIZATION_PREFIXES } = {}) {
  const label = (field, path) => {
    for (const prefix of prefixes) {
      for (const text of ["label", "hint", "placeholder"]) {
        const key = [prefix, "FIELDS", ...path, text].join(".");
        if (i18n.has(key)) field[text] = i18n.localize(key);
      }
    }
    for (const [name, inner] of Object.entries(field.fields ?? {})) label(inner, [...path, name]);
    if (field.element) label(field.element, [...path, "element"]);
  };
  label(Model.schema, []);
}
