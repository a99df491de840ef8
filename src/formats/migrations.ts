import type { Migration } from "../engine/migrate.ts";
import { isRecord } from "../engine/plain-data.ts";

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
];
