// Finds out what a host spent of a character's, by comparing their stored data before and after, and gives it back.
import { includes, isRecord, same, valueAt } from "../../../engine/plain-data.ts";
import {
  type DocumentChange,
  isCreation,
  isDeletion,
  reversedDocuments,
} from "../../../referee/documents.ts";
import {
  alteration,
  createAndUpdate,
  creation,
  deleteDocuments,
  type WorldDocument,
  worldDocument,
} from "../../store/documents.ts";

/** By UUID, the stored data of all that a use may change. */
export type Holdings = Map<string, object>;

/** Hit points are the battle's to change. D35E stores its totals, and works them out again at any update. */
const NOT_SPENT = ["hp", "total", "mod"];

export function holdingsOf(actor: Actor.Implementation): Holdings {
  const concentration = actor.effects.filter(({ statuses }) => [...statuses].includes("concentrating"));
  const documents = [actor, ...actor.items, ...concentration] as WorldDocument[];
  return new Map(documents.map((document) => [document.uuid, document.toObject()]));
}

/** The fields of `value` that differ from `other`, nested as they are. Undefined if none does. */
function differing(value: unknown, other: unknown): unknown {
  if (same(value, other)) return undefined;
  if (!isRecord(value) || !isRecord(other) || Array.isArray(value)) return value;
  const fields = Object.entries(value)
    .filter(([key]) => !NOT_SPENT.includes(key))
    .map(([key, inner]) => [key, differing(inner, other[key])])
    .filter(([, inner]) => inner !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

export function spentSince(actor: Actor.Implementation, before: Holdings): DocumentChange[] {
  const after = holdingsOf(actor);
  const gone = [...before].filter(([uuid]) => !after.has(uuid));
  const changed = [...after].flatMap(([uuid, data]): DocumentChange[] => {
    const source = before.get(uuid);
    if (!source) return uuid.includes(".ActiveEffect.") ? [creation(uuid, data)] : [];
    const system = differing(valueAt(data, ["system"]), valueAt(source, ["system"]));
    return system ? [alteration({ uuid, _source: source, toObject: () => source }, { system })] : [];
  });
  return [...changed, ...gone.map(([uuid, data]) => ({ uuid, before: data, after: null }))];
}

/** Leaves alone a figure that has been changed again since. */
export async function giveBack(spent: readonly DocumentChange[]): Promise<void> {
  const standing = spent.filter(
    (change) =>
      isCreation(change) || isDeletion(change) || includes(worldDocument(change.uuid)?._source, change.after),
  );
  const [changes, { signal }] = [reversedDocuments(standing), new AbortController()];
  await createAndUpdate(changes, signal);
  await deleteDocuments(changes, signal);
}
