import type { Migration, StoredData } from "../engine/migrate.ts";
import { isRecord } from "../engine/plain-data.ts";

/**
 * `venue` is renamed `scope`, and every entry gets a snapshot. A command loses two fields that no rule reads:
 * `format`, which marked one of format 1, and `allowReactions`.
 */
function historyEntryOfFormat3({ venue, command, ...entry }: StoredData): StoredData {
  const { format: _format, allowReactions: _allowed, ...kept } = isRecord(command) ? command : {};
  return { snapshot: [], scope: venue, ...entry, ...(command !== undefined && { command: kept }) };
}

/** Oldest first. The last is `FORMAT`. A released one is never changed. */
export const MIGRATIONS: readonly Migration[] = [
  {
    format: 2,
    steps: {
      // A card now has its id from the start, and lists the faces that were typed.
      historyEntry: ({ report, ...entry }) => ({
        ...entry,
        ...(isRecord(report) && { report: { id: entry.id, typed: [], ...report } }),
      }),
    },
  },
  {
    format: 3,
    steps: {
      historyEntry: historyEntryOfFormat3,
    },
  },
];
