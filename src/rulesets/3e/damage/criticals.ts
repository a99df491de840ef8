export const CRITICAL_EFFECTS = [
  "double",
  "triple",
  "lose-five",
  "lose-ten",
  "deck-casualty",
  "interior-casualty",
  "shaken",
  "weapon-damaged",
  "holed",
  "maneuver-loss",
  "speed-loss",
  "fire",
  "shock",
] as const;
export type CriticalEffect = (typeof CRITICAL_EFFECTS)[number];

/** What the crew save or check against. */
export type Peril = "casualty" | "shaken" | "shock" | "greek-fire" | "swept";

export interface CriticalRow {
  /** The highest roll that lands on this row. */
  upTo: number;
  /** Null for a row that only shows its text. */
  effect: CriticalEffect | null;
  /** The GM's own wording; blank for the effect's usual name. */
  text: string;
}

export interface CriticalTable {
  formula: string;
  rows: CriticalRow[];
}

export const CRITICAL_DICE = { turns: "1d10", shockDays: "1d4", personnel: "2d6" } as const;

export function d20Table(effects: readonly CriticalEffect[]): CriticalTable {
  return { formula: "1d20", rows: effects.map((effect, index) => ({ upTo: index + 1, effect, text: "" })) };
}

/** The row rolled, then the rows to try if it cannot apply: upward, wrapping from the last to the first. */
export function rowsFrom(table: CriticalTable, roll: number): CriticalRow[] {
  const rows = table.rows.toSorted((a, b) => a.upTo - b.upTo);
  // A roll beyond the table finds -1, which is the last row.
  const rolled = rows.findIndex((row) => roll <= row.upTo);
  return [...rows.slice(rolled), ...rows.slice(0, rolled)];
}

export function damageMultiple(effect: CriticalEffect | null | undefined): number {
  if (effect === "triple") return 3;
  return effect === "double" ? 2 : 1;
}

export function extraHullLoss(effect: CriticalEffect | null): number {
  if (effect === "lose-ten") return 10;
  return effect === "lose-five" ? 5 : 0;
}

export const CRITICAL_TABLE: CriticalTable = d20Table([
  "double",
  "deck-casualty",
  "interior-casualty",
  "shaken",
  "weapon-damaged",
  "deck-casualty",
  "holed",
  "maneuver-loss",
  "triple",
  "shaken",
  "fire",
  "speed-loss",
  "deck-casualty",
  "weapon-damaged",
  "shaken",
  "holed",
  "maneuver-loss",
  "triple",
  "speed-loss",
  "shock",
]);

export const TRIALS = {
  casualty: { test: "reflex", dc: 14 },
  shaken: { test: "dexterity", dc: 14 },
  shock: { test: "will", dc: 16 },
  "greek-fire": { test: "reflex", dc: 13 },
  swept: { test: "dexterity", dc: 12 },
} as const;
