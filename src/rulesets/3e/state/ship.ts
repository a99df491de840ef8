import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { figure, flag, Formula, Id, keyed, maybe, Text, whole } from "../../../engine/state/fields.ts";
import { WeaponSchema } from "../../../engine/state/weapon.ts";
import { HELM_KINDS, MANEUVER_CLASSES } from "../helm/helms.ts";
import { CombatStateSchema } from "./combat-state.ts";
import { CONDITION_KINDS, CREW_GRADES, HAND_DAMAGE, MATERIALS, RAMS } from "./constants.ts";

const MOST_WEAPONS = 200;

const people = figure(BOUNDS.people);
const count = figure(BOUNDS.count);
const byGrade = maybe(whole(BOUNDS.bonus));

const Post = v.strictObject({
  /** The named crew; the first who is present leads. */
  named: v.optional(v.array(Id), []),
  /** Nameless hands are counted, not listed, since a citadel carries hundreds. */
  hands: people,
  novices: people,
  fallen: people,
  /** The hit points lost by each hand who is hurt but still working. */
  wounds: v.optional(v.array(whole(BOUNDS.count)), []),
  tiedDown: flag(),
  /** For a boarding party, the ship that it is aboard. */
  aboard: maybe(Id),
});

const Loading = v.strictObject({
  loaded: flag(true),
  /** In half turns, which are character rounds. */
  work: count,
  /** Shots fired this round. */
  shots: count,
});

const Condition = v.strictObject({
  kind: v.picklist(CONDITION_KINDS),
  cause: v.optional(Text, ""),
  /** The weapon, person or ship that it concerns. */
  subject: maybe(Id),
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
  kind: v.optional(v.picklist(HELM_KINDS), "minor"),
  rating: figure(BOUNDS.rating),
  hours: figure(BOUNDS.hours),
  strain: count,
});

/** The figures that all of a ship's nameless hands share. */
const Hands = v.strictObject({
  grade: v.optional(v.picklist(CREW_GRADES), "average"),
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

export const ShipSchema = v.strictObject({
  id: Id,
  name: Text,
  img: v.optional(Text, ""),
  side: v.optional(Text, ""),
  hidden: flag(),
  /** Whether players own it or serve on it. Such a ship is never hidden from them by the rules. */
  played: flag(),
  nonCombatant: flag(),
  tons: whole(BOUNDS.tons),
  hull: v.strictObject({ value: whole(BOUNDS.hull), max: whole(BOUNDS.fullHull) }),
  armourRating: whole(BOUNDS.armourRating),
  material: v.picklist(MATERIALS),
  maneuverClass: v.picklist(MANEUVER_CLASSES),
  keel: figure(BOUNDS.feet),
  beam: figure(BOUNDS.feet),
  /** Typed in place of what armour, keel and beam give. */
  size: maybe(whole(BOUNDS.size)),
  baseArmourClass: maybe(whole(BOUNDS.armourClass)),
  ram: v.optional(v.picklist(RAMS), "none"),
  helm: v.optional(HelmSchema, {}),
  /** Negative in reverse; null for full SR. */
  speed: maybe(whole(BOUNDS.speed)),
  crew: v.optional(v.strictObject({ min: people, max: people, lost: count, refill: flag(true) }), {}),
  hands: v.optional(Hands, {}),
  posts: v.optional(keyed(Post), {}),
  weapons: v.optional(keyed(WeaponSchema, MOST_WEAPONS), {}),
  loading: v.optional(keyed(Loading), {}),
  conditions: v.optional(keyed(Condition), {}),
  parts: v.optional(keyed(Part), {}),
  /** Null off a hex map. */
  position: maybe(PositionSchema),
  /** Null outside the order of battle. */
  slot: v.optional(v.nullable(CombatStateSchema), {}),
});

export type Ship = v.InferOutput<typeof ShipSchema>;
export type Post = v.InferOutput<typeof Post>;
export type Loading = v.InferOutput<typeof Loading>;
export type Condition = v.InferOutput<typeof Condition>;
