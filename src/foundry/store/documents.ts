// Creates, updates and deletes whole documents for the referee. Each step skips what is already done, so it can be run again.
import { groupBy, mapValues } from "es-toolkit";
import { includes, isRecord, valueAt } from "../../engine/plain-data.ts";
import { type DocumentChange, isCreation, isDeletion, isWithin } from "../../referee/documents.ts";
import { unhindered } from "../compat.ts";
import { ownType } from "../host.ts";
import { t } from "../i18n.ts";
import { documentAt } from "./actors.ts";
import { allAccepted, RULED } from "./ruled.ts";

/** As much of any Foundry document as is needed here. */
export interface WorldDocument {
  readonly uuid: string;
  readonly _source: object;
  toObject(): object;
}

interface DocumentClass {
  createDocuments(data: object[], operation: object): Promise<unknown>;
  updateDocuments(updates: object[], operation: object): Promise<unknown>;
  deleteDocuments(ids: string[], operation: object): Promise<unknown>;
}

export function worldDocument(uuid: string): WorldDocument | null {
  return (documentAt(uuid) ?? null) as WorldDocument | null;
}

export function addressOf(uuid: string): { parent: string; type: string; id: string } {
  const parts = uuid.split(".");
  const [type = "", id = ""] = parts.splice(-2);
  return { parent: parts.join("."), type, id };
}

export function newUuid(type: string, parent?: string): string {
  return [...(parent ? [parent] : []), type, foundry.utils.randomID()].join(".");
}

export function creation(uuid: string, data: object): DocumentChange {
  return { uuid, before: null, after: data };
}

export function deletion(document: WorldDocument): DocumentChange {
  return { uuid: document.uuid, before: document.toObject(), after: null };
}

/** The stored values of the fields that an update names, with null for any that is absent. */
function storedValues(source: unknown, update: unknown): unknown {
  if (!isRecord(update) || Array.isArray(update)) return foundry.utils.deepClone(source ?? null);
  return mapValues(update, (part, key) => storedValues(valueAt(source, [key]), part));
}

/** An update of nested fields. `before` gives the values to go back to, where the stored ones would not do. */
export function alteration(document: WorldDocument, update: object, before: object = {}): DocumentChange {
  return {
    uuid: document.uuid,
    before: { ...(storedValues(document._source, update) as object), ...before },
    after: update,
  };
}

/** The fields of an update that the document does not hold yet. */
function lacking({ uuid, before, after }: DocumentChange): [string, unknown][] {
  const source = worldDocument(uuid)?._source;
  const isOurs = ownType({ documentName: addressOf(uuid).type, _source: source ?? {} });
  // Coin that a character has spent since an entry was cut short must not come back as the entry is finished.
  const isChangedSince = (key: string): boolean =>
    key === "system" && !isOurs && !includes(valueAt(source, [key]), valueAt(before, [key]));
  // Foundry puts the active scene aside by itself as another is activated. Doing that first would blank the canvas.
  const isDue = ([key, value]: [string, unknown]): boolean =>
    !includes(valueAt(source, [key]), value) &&
    !isChangedSince(key) &&
    !(addressOf(uuid).type === "Scene" && key === "active" && !value);
  return source ? Object.entries(after ?? {}).filter(isDue) : [];
}

type Step = (Class: DocumentClass, changes: DocumentChange[], operation: object) => Promise<unknown>;

/** Sends one request for each type of document and parent, in the order of the list. */
async function inBatches(changes: DocumentChange[], signal: AbortSignal, step: Step): Promise<void> {
  const batches = groupBy(changes, ({ uuid }) => {
    const { parent, type } = addressOf(uuid);
    return `${parent}.${type}.`;
  });
  for (const [key, batch] of Object.entries(batches)) {
    signal.throwIfAborted();
    const { parent: parentUuid, type } = addressOf(key);
    const parent = parentUuid ? worldDocument(parentUuid) : null;
    if (parentUuid && !parent) throw new Error(t("Operation.parentGone"));
    const Class = getDocumentClass(type as never) as DocumentClass;
    await allAccepted(batch, step(Class, batch, { ...RULED, parent }));
  }
}

function withId({ uuid }: DocumentChange, data: object | null): object {
  return { ...structuredClone(data), _id: addressOf(uuid).id };
}

/** The options that keep a wall from stopping the tokens that these changes move. */
function freeMovement(changes: readonly DocumentChange[]): object {
  const moved = changes.filter(({ uuid, after }) => addressOf(uuid).type === "Token" && "x" in (after ?? {}));
  return moved.length > 0 ? unhindered(moved.map(({ uuid }) => addressOf(uuid).id)) : {};
}

export async function createAndUpdate(
  changes: readonly DocumentChange[],
  signal: AbortSignal,
): Promise<void> {
  const missing = changes.filter((change) => isCreation(change) && !worldDocument(change.uuid));
  await inBatches(missing, signal, (Class, batch, operation) =>
    Class.createDocuments(
      batch.map((change) => withId(change, change.after)),
      { ...operation, keepId: true },
    ),
  );
  const outdated = changes.filter((change) => !isCreation(change) && lacking(change).length > 0);
  await inBatches(outdated, signal, (Class, batch, operation) =>
    Class.updateDocuments(
      batch.map((change) => withId(change, Object.fromEntries(lacking(change)))),
      { ...operation, ...freeMovement(batch) },
    ),
  );
}

/** Leaves out the documents that are inside another of the list, and so go with it. */
export function outermost(changes: readonly DocumentChange[]): DocumentChange[] {
  const roots = changes.filter(({ uuid }) => !addressOf(uuid).parent);
  return changes.filter((one) => !roots.some((root) => root !== one && isWithin(one.uuid, root.uuid)));
}

export function deleteDocuments(changes: readonly DocumentChange[], signal: AbortSignal): Promise<void> {
  const left = outermost(changes.filter(isDeletion)).filter(({ uuid }) => worldDocument(uuid));
  return inBatches(left, signal, (Class, batch, operation) =>
    Class.deleteDocuments(
      batch.map(({ uuid }) => addressOf(uuid).id),
      operation,
    ),
  );
}
