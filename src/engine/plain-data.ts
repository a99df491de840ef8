// Reading and comparing plain data.

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce<unknown>(
    (value, key) => (value as Record<string, unknown> | null | undefined)?.[key],
    root,
  );
}

/** Looks up an id that a user gave, so that one such as "constructor" finds nothing. */
export function ownEntry<Value>(record: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Deep equality that ignores the order of keys, which a database need not keep. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b || !isRecord(a) || !isRecord(b)) return a === b;
  for (const key in a) if (!same(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** Whether a value is as it was recorded, apart from any fields that a later release has added to it. */
export function agrees(recorded: unknown, present: unknown): boolean {
  if (!isRecord(recorded) || !isRecord(present)) return recorded === present;
  if (Array.isArray(recorded) && recorded.length !== present.length) return false;
  return Object.keys(recorded).every((key) => agrees(recorded[key], present[key]));
}

/** Whether a value has all that `part` gives. An array counts as one value, and null stands for an absent one too. */
export function includes(value: unknown, part: unknown): boolean {
  if (!isRecord(part) || !isRecord(value) || Array.isArray(part)) return same(value ?? null, part ?? null);
  return Object.entries(part).every(([key, inner]) => includes(value[key], inner));
}

/** As `Map.groupBy`, which Node 20 lacks. Groups keep the order in which they were first met. */
export function groupsBy<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
