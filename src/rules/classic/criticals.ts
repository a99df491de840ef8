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

export const TRIALS = {
  casualty: { test: "reflex", dc: 14 },
  shaken: { test: "dexterity", dc: 14 },
  shock: { test: "will", dc: 16 },
  "greek-fire": { test: "reflex", dc: 13 },
  swept: { test: "dexterity", dc: 12 },
} as const;
