/** The version of all stored data: documents and battle files. */
export const FORMAT = 1;

export const RULESET_IDS = ["classic"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** Every ship has these posts, and one more for each weapon, under the weapon's id. */
export const SHIP_POSTS = ["helm", "relief", "lookout", "deck"] as const;

export const CONDITION_KINDS = [
  "fire",
  "holed",
  "shaken",
  "swept",
  "weapon-damaged",
  "maneuver-loss",
  "speed-loss",
  "shock",
  "sheared",
  "grappled",
  "note",
] as const;
export type ConditionKind = (typeof CONDITION_KINDS)[number];

export const MOVEMENT_MODES = ["enforce", "warn", "off"] as const;
