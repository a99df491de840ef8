// What crew actions leave on a ship for the rest of a turn or a battle.
import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import {
  type Fields,
  figure,
  flag,
  Id,
  maybe,
  noted,
  PersonId,
  Text,
  VesselId,
  whole,
} from "../../../engine/state/fields.ts";

export const CREW_ACTION_OPTIONS = { crewActions: noted(flag(), { house: true }) };

export const CREW_ACTIONS = [
  "command",
  "rally",
  "demand",
  "range",
  "study",
  "watch",
  "lay",
  "hurry",
  "evade",
  "trim",
  "brace",
  "patch",
  "tend",
] as const;
export type CrewActionKind = (typeof CREW_ACTIONS)[number];

/** What a spell or a skill may add to. */
const HELPED = ["attack", "defence", "rating", "saves"] as const;
export const HELP_EFFECTS = [...HELPED, "hull"] as const;

const BOOST_KINDS = [
  "command",
  "rally",
  "range",
  "watch",
  "lay",
  "evade",
  "trim",
  "brace",
  ...HELPED,
] as const;

/** A bonus or a penalty that waits for its roll. */
const BoostSchema = v.strictObject({
  kind: v.picklist(BOOST_KINDS),
  /** The post or weapon that it is for, or null for the whole ship. */
  post: maybe(Id),
  value: whole(BOUNDS.bonus),
  /** The name of the spell or skill. */
  name: v.optional(Text, ""),
  /** The round in which the ship's turn ends it, or null if only its use does. */
  until: maybe(whole(BOUNDS.count)),
});
export type Boost = v.InferOutput<typeof BoostSchema>;

export const HELP_FIELDS = {
  who: PersonId,
  name: Text,
  effect: v.picklist(HELP_EFFECTS),
  /** In hit points, for a hull. */
  amount: whole(BOUNDS.total),
  turns: whole(BOUNDS.turns),
  target: VesselId,
};
export type Help = Fields<typeof HELP_FIELDS>;

export const CREW_ACTION_FIELDS = {
  boosts: v.optional(v.array(BoostSchema), []),
  /** The help that players have offered, until the GM rules on it. */
  offers: v.optional(v.array(v.strictObject(HELP_FIELDS)), []),
  /** The hull points and the hands that its crew have brought back. */
  patched: figure(BOUNDS.count),
  tended: figure(BOUNDS.count),
  /** Its surrender has been demanded since it last took a critical. */
  demanded: flag(),
};

export type CrewSkill = "leadership" | "spot" | "siege" | "pilot" | "repair" | "heal";
