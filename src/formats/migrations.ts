import type { Migration } from "../engine/migrate.ts";
import { isRecord } from "../engine/plain-data.ts";

/** Some rules were corrected after format 1, and would roll other dice. Its commands keep the old ones. */
function ofFormat1(command: unknown): unknown {
  return isRecord(command) && !Array.isArray(command) ? { ...command, format: 1 } : command;
}

/** Oldest first. The last is `FORMAT`. A released one is never changed. */
export const MIGRATIONS: readonly Migration[] = [
  {
    format: 2,
    steps: {
      // A card now has its id from the start, and lists the faces that were typed.
      historyEntry: ({ report, command, ...entry }) => ({
        ...entry,
        ...(isRecord(command) && { command: ofFormat1(command) }),
        ...(isRecord(report) && { report: { id: entry.id, typed: [], ...report } }),
      }),
      battleFile: (file) =>
        Array.isArray(file.commands) ? { ...file, commands: file.commands.map(ofFormat1) } : file,
    },
  },
  {
    format: 3,
    steps: {},
  },
];
