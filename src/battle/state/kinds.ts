/** The version of all stored data: documents and battle files. */
export const FORMAT = 1;

/** The rulesets that are played with `ship` Actors. */
export const SHIP_RULESET_IDS = ["classic", "skill-based"] as const;
export type ShipRulesetId = (typeof SHIP_RULESET_IDS)[number];

export const RULESET_IDS = [...SHIP_RULESET_IDS, "galleon"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

/** The two kinds of vessel, by their collections in a battle. A ruleset is played with one. */
export const VESSEL_KINDS = ["ships", "galleons"] as const;
export type VesselKind = (typeof VESSEL_KINDS)[number];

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

/** With no hex map: weapons borne by piloting rolls, the same in three dimensions, or arcs as declared. */
export const OFF_MAP_MODES = ["narrative", "dogfight", "arcs"] as const;

/** Who rolls a galleon's initiative. */
export const ROLLERS = ["helmsman", "rotation"] as const;
