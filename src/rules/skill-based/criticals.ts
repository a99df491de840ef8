import { CRITICAL_TABLE as CLASSIC_TABLE } from "../classic/criticals.ts";
import type { CriticalEffect, CriticalTable } from "../criticals.ts";

const FLAT: Partial<Record<CriticalEffect, CriticalEffect>> = { double: "lose-five", triple: "lose-ten" };

/** The base game's table, which adds hull points where Classic 3e multiplies. */
export const CRITICAL_TABLE: CriticalTable = {
  ...CLASSIC_TABLE,
  rows: CLASSIC_TABLE.rows.map((row) => ({ ...row, effect: row.effect && (FLAT[row.effect] ?? row.effect) })),
};

export function criticalSaveDC(hullDamage: number): number {
  return 10 + hullDamage;
}
