import { Hooks } from "../hooks.js";
import { fromUuidSync } from "../uuid.js";
import { getDocumentClass, worldCollection } from "./kinds.js";
import { findDocument } from "./operations.js";

const STEPS = { create: "Create", update: "Update", delete: "Delete" };

/** Brings one top-level document into line with the server. One that fails validation vanishes. */
export function storeRecord({ type, id, data }) {
  const collection = worldCollection(type);
  collection._invalid.delete(id);
  if (!data) return collection.delete(id);
  if (collection.has(id)) return collection.get(id)._replaceSource(data);
  try {
    collection.set(id, new (getDocumentClass(type))(data));
  } catch (error) {
    collection._invalid.set(id, data);
    // Foundry only warns of a document whose module is turned off.
    if (data.type?.includes(".") && !game.modules.has(data.type.split(".")[0])) return;
    console.error(`Failed to initialize ${type}.${id}: ${error.stack}`);
  }
}

/** Every client's half of a write: the new data, then the `_on` methods and hooks. */
export function hearWrite({ action, type, parentUuid, entries, records, userId, options: given }) {
  const pack = game.packs.get(given.pack);
  // A tab that has not loaded a pack's document does so now, as it was before the write.
  const [root] = pack ? records.map(({ before }) => before && pack._load(before)) : [];
  const parent = parentUuid ? (root ?? fromUuidSync(parentUuid)) : null;
  const options = { ...given, parent };
  const find = () => entries.map(({ id }) => findDocument(getDocumentClass(type), options, id));
  const deleted = action === "delete" && find();
  for (const record of records)
    if (pack) pack._store(record);
    else storeRecord(record);
  const documents = deleted || find();
  const details = entries.map(
    ({ id, data, patches }, index) =>
      data ?? (patches ? { ...documents[index]._changesFrom(patches), _id: id } : id),
  );

  documents.forEach((document, index) => {
    document[`_on${STEPS[action]}`](...(deleted ? [] : [details[index]]), options, userId);
    Hooks.callAll(
      `${action}${type}`,
      document,
      ...(action === "update" ? [details[index]] : []),
      options,
      userId,
    );
  });
  if (parent && type !== "Actor") {
    const { name } = parent._embeddedField(type);
    parent[`_on${STEPS[action]}DescendantDocuments`](parent, name, documents, details, options, userId);
  }
  if (pack) return pack._onModifyContents(documents, options, userId);
  if (parent || options.render === false) return;
  if (type === "Actor") ui.actors.render();
  if (type === "Combat") ui.combat.render({ renderContext: `${action}Combat`, renderData: details });
}
