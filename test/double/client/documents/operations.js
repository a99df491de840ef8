import { track } from "../activity.js";
import { request } from "../connection.js";
import { Hooks } from "../hooks.js";
import { escapeHTML, expandObject, randomID } from "../utils.js";
import { EmbeddedCollectionField } from "./schema.js";

/** The requester's half of a write: the `pre` methods and hooks, cleaning, and the request itself. */
function operation(action, prepare) {
  async function run(Class, inputs, { parent = null, pack = parent?.pack ?? null, ...given }) {
    const compendium = pack && game.packs.get(pack, { strict: true });
    if (compendium?.locked)
      throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
    if (compendium && !parent && action !== "create") await compendium.getDocuments();
    const options = { action, render: true, ...given, parent, ...(pack && { pack }) };
    const prepared = [];
    for (const input of inputs) prepared.push(await prepare(Class, input, options));
    const drafts = prepared.filter(Boolean);
    Class._beforeSending(drafts, options);
    const entries = drafts.map((draft) => entryFor(draft, options)).filter(Boolean);
    if (!entries.length) return [];
    const type = Class.documentName;
    await request("write", {
      action,
      type,
      parentUuid: parent?.uuid,
      entries,
      options: { ...options, parent: undefined },
    });
    if (action === "delete") return drafts.map(({ document }) => document);
    return entries.map(({ id }) => findDocument(Class, options, id));
  }
  return (...args) => track(run(...args));
}

/** An unlinked token's actor is the one child that sits in no collection. */
export function findDocument(Class, { parent, pack }, id) {
  if (pack && !parent) return game.packs.get(pack).get(id);
  if (parent && Class.documentName === "Actor") return parent.actor;
  const collection = Class._collectionIn(parent);
  return (
    collection.get(id) ?? (collection.invalidDocumentIds.has(id) ? collection.getInvalid(id) : undefined)
  );
}

function requireDocument(Class, options, id) {
  const document = findDocument(Class, options, id);
  if (!document) throw new Error(`${Class.documentName} "${id}" does not exist!`);
  return document;
}

/** Invalid data is reported and skipped: the caller's promise still resolves. */
function unlessInvalid(attempt) {
  try {
    return attempt();
  } catch (error) {
    console.error(error.stack);
    ui.notifications.error(escapeHTML(error.message));
  }
}

function entryFor({ document, changes }, options) {
  if (options.action === "delete") return { id: document.id };
  if (options.action === "create") {
    const id = (options.keepId && document.id) || randomID();
    return { id, data: { ...document.toObject(), _id: id } };
  }
  const patches = unlessInvalid(() => document._patchesFor(changes, options).patches);
  return patches && (patches.length || options.diff === false) ? { id: document.id, patches } : undefined;
}

async function isAllowed(step, document, args, options) {
  if ((await document[`_pre${step}`](...args, options, game.user)) === false) return false;
  return (
    options.noHook ||
    Hooks.call(`pre${step}${document.documentName}`, document, ...args, options, game.user.id)
  );
}

export const createDocuments = operation("create", async (Class, input, options) => {
  const data = "toObject" in input ? input.toObject() : expandObject(input);
  if (options.keepEmbeddedIds === false) {
    const collections = Object.values(Class.schema.fields).filter(
      (field) => field instanceof EmbeddedCollectionField,
    );
    for (const child of collections.flatMap(({ name }) => data[name] ?? [])) delete child._id;
  }
  const document = unlessInvalid(() => new Class(data, { parent: options.parent, pack: options.pack }));
  return document && (await isAllowed("Create", document, [data], options)) && { document };
});

export const updateDocuments = operation("update", async (Class, input, options) => {
  const changes = expandObject(input);
  const document = requireDocument(Class, options, changes._id);
  return (await isAllowed("Update", document, [changes], options)) && { document, changes };
});

export const deleteDocuments = operation("delete", async (Class, id, options) => {
  const document = requireDocument(Class, options, id);
  return (await isAllowed("Delete", document, [], options)) && { document };
});
