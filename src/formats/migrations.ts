import type { Migration, StoredData } from "../engine/migrate.ts";
import { isRecord } from "../engine/plain-data.ts";

/** Format 2 marked the commands of format 1, to play them by the rules of their time. */
function withoutFormatMark(entry: StoredData): StoredData {
  if (!isRecord(entry.command)) return entry;
  const { format: _format, ...command } = entry.command;
  return { ...entry, command };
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
      historyEntry: withoutFormatMark,
    },
  },
];
