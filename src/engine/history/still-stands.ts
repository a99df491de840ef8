// Compares what is stored with what a history entry recorded. Foundry's server rewrites HTML as it stores it: it
// decodes entities, closes tags and drops what is unsafe. So a description is never compared byte for byte.
import { isRecord } from "../plain-data.ts";

/** The name of every field that holds HTML. */
const HTML_FIELD = "description";

const TAGS = /<[a-z/!?][^>]*>/gi;
const ENTITIES = /&#?\w+;/g;
const WORDS = /[\p{L}\p{N}]+/gu;
/** Where a sanitiser may make a new word: by decoding an entity, or by dropping an element from within a word. */
const SEAMS = /&|[\p{L}\p{N}]<(?!\/)|(?:<\/\w+|--)>[\p{L}\p{N}]/gu;

/** Whether the stored HTML has more new words than sanitising what was written could have made. */
function hasNewWords(stored: string, written: string): boolean {
  if (stored === written) return false;
  const known = written + written.replace(TAGS, "");
  const words = stored.replace(TAGS, " ").replace(ENTITIES, " ").match(WORDS) ?? [];
  return words.filter((word) => !known.includes(word)).length > (written.match(SEAMS)?.length ?? 0);
}

export function hasSameWords(one: string, other: string): boolean {
  return !hasNewWords(one, other) && !hasNewWords(other, one);
}

/**
 * Whether a stored value is the one that was recorded under this key. A description counts as changed only once
 * someone has written more in it, which an undo would lose.
 */
export function stillStands(stored: unknown, recorded: unknown, key?: string): boolean {
  if (key === HTML_FIELD && typeof stored === "string")
    return !hasNewWords(stored, typeof recorded === "string" ? recorded : "");
  if (!isRecord(stored) || !isRecord(recorded)) return stored === recorded;
  // A field that a later release has added is stored as null, and is absent from an older entry.
  return Object.keys({ ...stored, ...recorded }).every((name) =>
    stillStands(stored[name] ?? null, recorded[name] ?? null, name),
  );
}
