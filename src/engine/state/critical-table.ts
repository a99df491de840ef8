export interface CriticalRow<Effect extends string = string> {
  /** The highest roll that lands on this row. */
  upTo: number;
  /** Null for a row that only shows its text. */
  effect: Effect | null;
  /** The GM's own wording; blank for the effect's usual name. */
  text: string;
}

export interface CriticalTable<Effect extends string = string> {
  formula: string;
  rows: CriticalRow<Effect>[];
}

/** The row rolled, then the rows to try if it cannot apply: upward, wrapping from the last to the first. */
export function rowsFrom<Effect extends string>(
  table: CriticalTable<Effect>,
  roll: number,
): CriticalRow<Effect>[] {
  const rows = table.rows.toSorted((a, b) => a.upTo - b.upTo);
  // A roll beyond the table finds -1, which is the last row.
  const rolled = rows.findIndex((row) => roll <= row.upTo);
  return [...rows.slice(rolled), ...rows.slice(0, rolled)];
}
