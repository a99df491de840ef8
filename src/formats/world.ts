// Migrates a world part by part. Each part is saved together with its new format, so a run that is cut short
// leaves the rest for the next.
import { migrate, type Migration } from "../engine/migrate.ts";

/** How many parts are saved at once. */
const BATCH = 25;

/** A document, a token's own data, or the history. */
export interface StoredPart {
  /** What the GM knows it by. */
  name: string;
  type: string;
  format: number;
  data: object;
  /** Whether it is given the new format even where no step applies to it. */
  alwaysStamped: boolean;
  /** Stores the data and the new format in one write. */
  save(data: object): Promise<unknown>;
}

export interface MigrationReport {
  migrated: number;
  failures: { name: string; reason: string }[];
}

export function isOutdated(migrations: readonly Migration[], part: StoredPart): boolean {
  return migrations.some(
    ({ format, steps }) => format > part.format && (part.alwaysStamped || part.type in steps),
  );
}

/** Each stage is listed only when the one before it is done, since a token inherits from its Actor. */
export async function migrateParts(
  migrations: readonly Migration[],
  stages: readonly (() => StoredPart[])[],
): Promise<MigrationReport> {
  const report: MigrationReport = { migrated: 0, failures: [] };
  const migrateOne = async (part: StoredPart): Promise<void> => {
    try {
      await part.save(migrate(migrations, part.type, structuredClone(part.data), part.format));
      report.migrated++;
    } catch (error) {
      report.failures.push({
        name: part.name,
        reason: error instanceof Error ? error.message : String(error),
      });
    }
  };
  for (const stage of stages) {
    const outdated = stage().filter((part) => isOutdated(migrations, part));
    while (outdated.length > 0) await Promise.all(outdated.splice(0, BATCH).map(migrateOne));
  }
  return report;
}
