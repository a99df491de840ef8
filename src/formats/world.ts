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

/** A document or a collection. Listing its parts may throw, if its data is damaged. */
export interface PartSource {
  name: string;
  /** Its own parts, and the documents within it. */
  list(): (StoredPart | PartSource)[];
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

/** All the parts that can be listed. A source that throws is passed to `onFailure`, and hides no other. */
export function partsOf(source: PartSource, onFailure: (name: string, error: unknown) => void): StoredPart[] {
  try {
    return source.list().flatMap((one) => ("list" in one ? partsOf(one, onFailure) : one));
  } catch (error) {
    onFailure(source.name, error);
    return [];
  }
}

/** Each stage is listed only when the one before it is done, since a token inherits from its Actor. */
export async function migrateParts(
  migrations: readonly Migration[],
  stages: readonly PartSource[],
  save = (part: StoredPart, data: object): Promise<unknown> => part.save(data),
): Promise<MigrationReport> {
  const report: MigrationReport = { migrated: 0, failures: [] };
  const fail = (name: string, error: unknown): void =>
    void report.failures.push({ name, reason: error instanceof Error ? error.message : String(error) });
  const migrateOne = async (part: StoredPart): Promise<void> => {
    try {
      await save(part, migrate(migrations, part.type, structuredClone(part.data), part.format));
      report.migrated++;
    } catch (error) {
      fail(part.name, error);
    }
  };
  for (const stage of stages) {
    const outdated = partsOf(stage, fail).filter((part) => isOutdated(migrations, part));
    while (outdated.length > 0) await Promise.all(outdated.splice(0, BATCH).map(migrateOne));
  }
  return report;
}
