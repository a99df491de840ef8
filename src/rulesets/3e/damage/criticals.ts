import type { CriticalTable } from "../../../engine/state/critical-table.ts";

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

export const CRITICAL_DICE = { turns: "1d10", shockDays: "1d4", personnel: "2d6" } as const;

function d20Table(effects: readonly CriticalEffect[]): CriticalTable<CriticalEffect> {
  return { formula: "1d20", rows: effects.map((effect, index) => ({ upTo: index + 1, effect, text: "" })) };
}

export function damageMultiple(effect: CriticalEffect | null | undefined): number {
  if (effect === "triple") return 3;
  return effect === "double" ? 2 : 1;
}

export function extraHullLoss(effect: CriticalEffect | null): number {
  if (effect === "lose-ten") return 10;
  return effect === "lose-five" ? 5 : 0;
}

export const BASE_CRITICALS: CriticalTable<CriticalEffect> = d20Table([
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

export const BASE_SAVES = {
  casualty: { test: "reflex", dc: 14 },
  shaken: { test: "dexterity", dc: 14 },
  shock: { test: "will", dc: 16 },
  "greek-fire": { test: "reflex", dc: 13 },
  swept: { test: "dexterity", dc: 12 },
} as const;
