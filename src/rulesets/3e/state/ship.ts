import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import {
  AnyId,
  choice,
  type Fields,
  figure,
  flag,
  Formula,
  keyed,
  maybe,
  noted,
  option,
  PersonId,
  Text,
  VesselId,
  whole,
} from "../../../engine/state/fields.ts";
import { POST_FIELDS, VESSEL_FIELDS, type VesselWith } from "../../../engine/state/vessel.ts";
import { CAMPAIGN_FIELDS, CargoSchema } from "./campaign.ts";
import type { ShipCombatState } from "./combat-state.ts";
import { type ConditionKind, CONDITIONS } from "./conditions.ts";
import { CREW_GRADES, HAND_DAMAGE, MATERIALS, RAMS } from "./constants.ts";
import { HELM_KINDS, MANEUVER_CLASSES } from "./helms.ts";
import { BlowSchema, MonsterSchema } from "./monster.ts";

const people = figure(BOUNDS.people);
const count = figure(BOUNDS.count);
const byGrade = maybe(whole(BOUNDS.bonus));

const Post = v.strictObject({
  ...POST_FIELDS,
  /** Nameless hands are counted, not listed, since a citadel carries hundreds. */
  hands: people,
  novices: people,
  fallen: people,
  /** The hit points lost by each hand who is hurt but still working. */
  wounds: v.optional(v.array(whole(BOUNDS.count)), []),
  tiedDown: flag(),
  /** For a boarding party, the ship that it is aboard. */
  aboard: maybe(VesselId),
});

const Loading = v.strictObject({
  loaded: flag(true),
  /** In half turns, which are character rounds. */
  work: count,
  /** Shots fired this round. */
  shots: count,
});

export const CONDITION_KINDS = Object.keys(CONDITIONS) as ConditionKind[];

const Condition = v.strictObject({
  kind: noted(v.picklist(CONDITION_KINDS), { initial: "note" }),
  cause: v.optional(Text, ""),
  /** The weapon, person or ship that it concerns. */
  subject: maybe(AnyId),
  /** The ship's own turns that it has left, or null if turns do not end it. */
  turns: maybe(whole(BOUNDS.turns)),
  /** The world time at which it ends. */
  until: maybe(v.number()),
  /** Sits out the next end of the ship's turn, having only just begun. */
  fresh: flag(),
  lines: count,
});

/** A door, a sail or anything else that is broken by the 3e rules for objects. */
const Part = v.strictObject({
  name: Text,
  hardness: figure(BOUNDS.hardness),
  hitPoints: v.strictObject({ value: whole(BOUNDS.hull), max: whole(BOUNDS.fullHitPoints) }),
});

const HelmSchema = v.strictObject({
  kind: option("HelmKind", HELM_KINDS, "minor"),
  rating: figure(BOUNDS.rating),
  hours: figure(BOUNDS.hours),
  strain: count,
});

/** The figures that all of a ship's nameless hands share. */
const Hands = v.strictObject({
  grade: option("Grade", CREW_GRADES, "average"),
  armourClass: figure(BOUNDS.armourClass),
  hitPoints: figure(BOUNDS.fullHitPoints),
  save: figure(BOUNDS.handBonus),
  skill: byGrade,
  attack: byGrade,
  damage: v.optional(Formula, HAND_DAMAGE),
  helmsmanLevel: figure(BOUNDS.helmsmanLevel),
});

const PositionSchema = v.strictObject({
  q: whole(BOUNDS.coordinate),
  r: whole(BOUNDS.coordinate),
  heading: whole(BOUNDS.heading),
});

export const SHIP_FIELDS = {
  ...VESSEL_FIELDS,
  nonCombatant: flag(),
  /** It has no crew or helm: `hull` is its body, `helm.rating` its SR, and `hands` its own skill, attack and saves. */
  creature: flag(),
  /** For a creature that comes from another game system. Its `hull` follows these hit points. */
  monster: maybe(MonsterSchema),
  blows: noted(v.optional(keyed(BlowSchema), {}), { keyedBy: "weapons" }),
  tons: whole(BOUNDS.tons),
  hull: v.strictObject({ value: whole(BOUNDS.hull), max: whole(BOUNDS.fullHull) }),
  armourRating: whole(BOUNDS.armourRating),
  material: choice("Material", MATERIALS, "thick-wood"),
  maneuverClass: choice("ManeuverClass", MANEUVER_CLASSES, "D"),
  keel: figure(BOUNDS.feet),
  beam: figure(BOUNDS.feet),
  /** Typed in place of what armour, keel and beam give. */
  size: maybe(whole(BOUNDS.size)),
  baseArmourClass: maybe(whole(BOUNDS.armourClass)),
  ...CAMPAIGN_FIELDS,
  ram: option("Ram", RAMS, "none"),
  helm: v.optional(HelmSchema, {}),
  /** Negative in reverse; null for full SR. */
  speed: maybe(whole(BOUNDS.speed)),
  crew: v.optional(v.strictObject({ min: people, max: people, lost: count, refill: flag(true) }), {}),
  hands: v.optional(Hands, {}),
  posts: v.optional(keyed(Post), {}),
  /** The captains and helmsmen who are aboard other ships, with the posts that they left. */
  away: v.optional(v.array(v.strictObject({ who: PersonId, post: v.picklist(["captain", "helm"]) })), []),
  loading: noted(v.optional(keyed(Loading), {}), { keyedBy: "weapons" }),
  conditions: v.optional(keyed(Condition), {}),
  parts: v.optional(keyed(Part), {}),
};

/** The fields that every design gives, whether of a ship or of a creature. */
export const HULL_FIGURES = [
  "tons",
  "armourRating",
  "material",
  "maneuverClass",
  "keel",
  "beam",
  "ram",
] as const;

export const ASSEMBLED_SHIP_FIELDS = {
  /** Whether players own it or serve on it. Such a ship is never hidden from them by the rules. */
  played: flag(),
  /** Null off a hex map. */
  position: maybe(PositionSchema),
  cargo: v.optional(keyed(CargoSchema), {}),
  /** Its notes, as HTML. Only a rebuilding changes them. */
  description: v.optional(v.string()),
};

export type Ship = VesselWith<typeof SHIP_FIELDS & typeof ASSEMBLED_SHIP_FIELDS, ShipCombatState>;
/** As much of a ship, or of a design, as decides how hard it is to hit while it lies still. */
export type Armoured = Pick<Ship, "armourRating" | "keel" | "beam"> &
  Partial<Pick<Ship, "size" | "baseArmourClass" | "monster">>;
export type Post = v.InferOutput<typeof Post>;
export type Loading = v.InferOutput<typeof Loading>;
export type Condition = v.InferOutput<typeof Condition>;

export const PROFILE_FIELDS = {
  hull: noted(Formula, { initial: "1d3" }),
  personnel: noted(Formula, { initial: "2d6" }),
  /** The range with no penalty, or the increment. */
  range: whole(BOUNDS.range),
  /** Turns spent loading between shots. */
  loading: whole(BOUNDS.loading),
  crew: whole(BOUNDS.weaponCrew),
  /** The lowest natural roll that threatens a ship, or null if none does. */
  threat: noted(v.nullable(whole(BOUNDS.threat)), { initial: BOUNDS.threat.initial }),
};

/** The figures that a weapon has under any 3e ruleset. */
export type WeaponProfile = Fields<typeof PROFILE_FIELDS>;

declare module "../../../engine/state/battle.ts" {
  interface Collections {
    ships: Record<string, Ship>;
  }
}
