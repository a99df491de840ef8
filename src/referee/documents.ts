// Changes to whole documents of the host, such as a new scene or a linked token. The referee stores them in a history
// entry beside the battle's changes, so that they too are finished after a fault and reversed by an undo.
import { isRecord } from "../engine/plain-data.ts";

/** A document that is created (`before` is null) or deleted (`after` is null), or else some of its fields. */
export interface DocumentChange {
  /** A new document's is chosen beforehand, so that creating it again makes no second one. */
  uuid: string;
  before: object | null;
  after: object | null;
}

export function isCreation({ before }: DocumentChange): boolean {
  return before === null;
}

export function isDeletion({ after }: DocumentChange): boolean {
  return after === null;
}

/** Whether a UUID is that of a document, or of something inside it. */
export function isWithin(uuid: string, outer: string): boolean {
  return uuid === outer || uuid.startsWith(`${outer}.`);
}

export function reversedDocuments(changes: readonly DocumentChange[]): DocumentChange[] {
  return changes.map(({ uuid, before, after }) => ({ uuid, before: after, after: before })).reverse();
}

/** A copy with the fields of `part` laid over it at every depth. An array counts as one value. */
function overlaid<Value>(value: Value, part: Value): Value {
  if (!isRecord(value) || !isRecord(part) || Array.isArray(part)) return part;
  const fields = Object.entries(part).map(([key, inner]) => [key, overlaid(value[key], inner)] as const);
  return { ...value, ...Object.fromEntries(fields) };
}

/** One change for each document, from its first state to its last. */
export function netDocuments(changes: readonly DocumentChange[]): DocumentChange[] {
  const net = new Map<string, DocumentChange>();
  for (const { uuid, before, after } of changes) {
    const earlier = net.get(uuid) ?? { before, after };
    net.set(uuid, {
      uuid,
      before: overlaid(before, earlier.before),
      after: overlaid(earlier.after, after),
    });
  }
  return [...net.values()].filter(({ before, after }) => before ?? after);
}
