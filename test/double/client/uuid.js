import { worldCollection } from "./documents/kinds.js";

export function parseUuid(uuid) {
  if (typeof uuid !== "string" || !uuid) return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [documentType, documentId, ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : worldCollection(documentType);
  const [type, id] = parts.slice(-2);
  const primary = embedded.length ? { primaryType: documentType, primaryId: documentId } : {};
  return { uuid, type, id, collection, embedded, documentType, documentId, ...primary };
}

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  // A linked token has no Actor of its own, and asking for one throws (foundryvtt#13757).
  const isTokenActor = document.documentName === "Token" && type === "Actor";
  if (isTokenActor && document.actorLink) throw new Error("Actor is not embedded in this Token.");
  return descend(isTokenActor ? document.actor : document.getEmbeddedCollection(type).get(id), rest);
}

/** Gives only the index entry of a compendium document. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  const { collection, documentId, embedded } = parseUuid(uuid) ?? {};
  if (!collection) return null;
  if (!collection.index) return descend(collection.get(documentId), embedded);
  if (embedded.length && strict) throw new Error(`${uuid} cannot be retrieved synchronously.`);
  return embedded.length ? null : (collection.index.get(documentId) ?? null);
}

export async function fromUuid(uuid) {
  const { collection, documentId, embedded } = parseUuid(uuid) ?? {};
  return collection?.index ? descend(await collection.getDocument(documentId), embedded) : fromUuidSync(uuid);
}
