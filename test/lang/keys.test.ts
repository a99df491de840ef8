import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeFields } from "../../src/engine/state/describe.ts";
import { DOCUMENT_FIELDS, TERRAIN_FIELDS } from "../../src/foundry/data/documents.ts";
import { OPEN, spellingsIn } from "./spellings.ts";

function filesUnder(folder: string, ending: string) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

function keysOf(words: object, prefix = ""): string[] {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );
}

const read = (file: string) => readFileSync(file, "utf8");
const keys = filesUnder("lang", ".json").flatMap((file) => keysOf(JSON.parse(read(file)).WILDSPACE));
const spelled = spellingsIn([...filesUnder("src", ".ts"), ...filesUnder("tools", ".ts")]);
const inMarkup = [...filesUnder("templates", ".hbs"), "src/practice/index.html"].flatMap((file) =>
  [...read(file).matchAll(/WILDSPACE\.[\w.-]+/g)].map(([key]) => key.replace(/\.$/, `.${OPEN}`)),
);
const inFull = [...spelled.pieces, ...inMarkup].flatMap((piece) => /^WILDSPACE\.(.+)/.exec(piece)?.[1] ?? []);
const asked = new Set([...spelled.asked, ...inFull]);

const pieces = new Set([...spelled.pieces, ...asked]);
const patterns = [...pieces]
  .filter((piece) => piece.includes(OPEN) && /^[\w.*-]+$/.test(piece) && /[\w.]/.test(piece))
  .map((piece) => new RegExp(`^${piece.replaceAll(".", "\\.").replaceAll(OPEN, "(.+)")}$`));

function canBeSpelled(key: string): boolean {
  return pieces.has(key) || patterns.some((pattern) => pattern.exec(key)?.slice(1).every(canBeSpelled));
}

/** Foundry finds a field's label by its document's type and its path. */
function labelsField(key: string) {
  const [, type = "", path = ""] = /^(\w+)\.FIELDS\.(.+)\.(?:label|hint)$/.exec(key) ?? [];
  const entries = { ...DOCUMENT_FIELDS.Actor, ...DOCUMENT_FIELDS.Item, terrain: TERRAIN_FIELDS }[
    type.toLowerCase()
  ];
  return (
    entries &&
    path.split(".").reduce((info, name) => info?.fields?.[name], { fields: describeFields(entries) })
  );
}

test("no key is given in two language files", () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every key that the source or a template asks for has words", () => {
  // Foundry is given some prefixes in full, for the labels of fields and tabs.
  const isPrefix = (wanted: string) =>
    inFull.includes(wanted) && keys.some((key) => key.startsWith(`${wanted}.`));
  expect([...asked].filter((key) => !key.includes(OPEN) && !keys.includes(key) && !isPrefix(key))).toEqual(
    [],
  );
});

test("every key with words can be asked for", () => {
  expect(keys.filter((key) => !canBeSpelled(key) && !labelsField(key))).toEqual([]);
  expect(["Refusal.noSuchKey", "Panel.noSuchKey"].filter(canBeSpelled)).toEqual([]);
});
