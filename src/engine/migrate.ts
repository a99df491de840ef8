// Brings stored data of an earlier format up to this one.
import { isRecord, valueAt } from "./plain-data.ts";
import type { VesselKind } from "./ruleset.ts";

/** The version of all stored data: documents, history entries and battle files. */
export const FORMAT = 3;

export type StoredData = Record<string, unknown>;

/**
 * Takes data to `format` from the one before. Each step is a pure function, by the type of data: a kind of
 * vessel or component, `crew`, `weapon`, `feat`, `combat`, `combatState`, `card`, `historyEntry` or `battleFile`.
 * A step must allow for any field being absent: a token stores only how it differs, and a battle file omits defaults.
 */
export interface Migration {
  format: number;
  steps: Record<string, (data: StoredData) => StoredData>;
}

/** Gives the data itself if no step applies. */
export function migrate<Data extends object>(
  migrations: readonly Migration[],
  type: string,
  data: Data,
  from: number,
): Data {
  return migrations
    .filter(({ format }) => format > from)
    .reduce((older, { steps }) => steps[type]?.(older) ?? older, data as StoredData) as Data;
}

function mapMembers(members: unknown, change: (member: StoredData) => StoredData): unknown {
  const each = (member: unknown): unknown => (isRecord(member) ? change(member) : member);
  if (Array.isArray(members)) return members.map(each);
  return isRecord(members)
    ? Object.fromEntries(Object.entries(members).map(([id, member]) => [id, each(member)]))
    : members;
}

/** Takes the parts of a file through the same steps as the documents that they stand for. It may be malformed. */
export function migrateBattleFile(
  migrations: readonly Migration[],
  kinds: readonly VesselKind[],
  file: StoredData & { format: number },
): StoredData {
  const step = (type: string) => (data: StoredData) => migrate(migrations, type, data, file.format);
  const within = (
    data: StoredData,
    key: string | undefined,
    change: (member: StoredData) => StoredData,
  ): StoredData =>
    key !== undefined && key in data ? { ...data, [key]: mapMembers(data[key], change) } : data;
  const vessel =
    ({ type, components }: VesselKind) =>
    (data: StoredData): StoredData => {
      const whole = within(
        within(step(type)(data), "weapons", step("weapon")),
        components?.key,
        step(components?.type ?? ""),
      );
      return isRecord(whole.slot) ? { ...whole, slot: step("combatState")(whole.slot) } : whole;
    };
  const people = within(file, "people", (person) => within(step("crew")(person), "feats", step("feat")));
  const parts = kinds.reduce((data, kind) => within(data, kind.key, vessel(kind)), people);
  // A saved entry is a history entry with its events outside the report, and nothing that only a world needs.
  const entry = ({ events, ...saved }: StoredData): StoredData => {
    const { command, changes, report } = step("historyEntry")({ ...saved, report: { events } });
    return { ...saved, command, changes, events: valueAt(report, ["events"]) };
  };
  return { ...step("battleFile")(within(parts, "entries", entry)), format: FORMAT };
}
