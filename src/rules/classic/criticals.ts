import { type CriticalTable, d20Table } from "../criticals.ts";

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

export const SAVE_DC = { casualty: 14, shaken: 14, shock: 16, "greek-fire": 13, swept: 12 } as const;
