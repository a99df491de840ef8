import * as v from "valibot";
import { SAVES } from "../dice/d20.ts";
import { BOUNDS } from "./bounds.ts";
import {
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
  whole,
} from "./fields.ts";
import { FAMILIES } from "./weapon.ts";

const MOST_ATTACKS = 50;

const bonus = figure(BOUNDS.bonus);
const ability = figure(BOUNDS.ability);
const ranks = figure(BOUNDS.ranks);

/** The feats that are taken for one family of weapons. */
export const WEAPON_FEATS = [
  "proficiency",
  "focus",
  "specialization",
  "improved-critical",
  "loader",
] as const;
export const FEAT_KINDS = [...WEAPON_FEATS, "ramming-focus", "ramming-specialization"] as const;

export const FEAT_FIELDS = {
  kind: choice("FeatKind", FEAT_KINDS, "proficiency"),
  /** Null for the ramming feats. */
  family: maybe(choice("Family", FAMILIES)),
};

/** A blade, a bow or a damaging spell. */
export const AttackSchema = v.strictObject({
  name: Text,
  damage: noted(Formula, { initial: "1d8" }),
  /** Null for one that cannot miss. */
  bonus: noted(maybe(whole(BOUNDS.bonus)), { initial: 0 }),
  /** The DC of a save for half, or null for no save. */
  dc: maybe(whole(BOUNDS.dc)),
  save: option("Test", SAVES, "reflex"),
  /** In feet; 0 is hand to hand. */
  range: figure(BOUNDS.feet),
  /** How many people it strikes. */
  marks: figure(BOUNDS.marks),
  fire: flag(),
});

export const PERSON_FIELDS = {
  level: figure(BOUNDS.level),
  casterLevel: figure({ ...BOUNDS.level, initial: 0 }),
  baseAttack: bonus,
  armourClass: figure(BOUNDS.armourClass),
  hitPoints: v.optional(
    v.strictObject({ value: figure(BOUNDS.hitPoints), max: figure(BOUNDS.fullHitPoints) }),
    {},
  ),
  abilities: v.optional(v.strictObject({ dexterity: ability, intelligence: ability }), {}),
  saves: v.optional(v.strictObject({ fortitude: bonus, reflex: bonus, will: bonus }), {}),
  /** Added to base attack and Dexterity with heavy weapons, where the gunner's own skill counts. */
  gunnery: bonus,
  skills: v.optional(
    v.strictObject({
      repair: bonus,
      pilot: bonus,
      spot: bonus,
      hide: bonus,
      driving: bonus,
      strength: bonus,
      technology: bonus,
      leadership: bonus,
      heal: bonus,
    }),
    {},
  ),
  ranks: v.optional(v.strictObject({ siegeEngineer: ranks, shipbuilding: ranks, shipwright: ranks }), {}),
  initiative: bonus,
  attacks: v.optional(keyed(AttackSchema, MOST_ATTACKS), {}),
  tiedDown: flag(),
  fallen: flag(),
};

/** A named member of a crew. */
export const PersonSchema = v.strictObject({
  id: PersonId,
  name: Text,
  img: v.optional(Text, ""),
  ...PERSON_FIELDS,
  feats: v.optional(v.array(v.strictObject(FEAT_FIELDS)), []),
  /** For a character of another game system: these are lost first, and some systems store no negative hit points. */
  temporaryHitPoints: v.optional(whole(BOUNDS.count)),
  stopsAtZero: v.optional(v.boolean()),
});

export type Person = v.InferOutput<typeof PersonSchema>;
export type PersonalAttack = v.InferOutput<typeof AttackSchema>;
export type Feat = Fields<typeof FEAT_FIELDS>;
export type FeatKind = Feat["kind"];

export function isUp(person: Person): boolean {
  return person.hitPoints.value > 0;
}

export function hurt(person: Person, damage: number): void {
  const absorbed = Math.min(damage, person.temporaryHitPoints ?? 0);
  if (person.temporaryHitPoints) person.temporaryHitPoints -= absorbed;
  person.hitPoints.value = Math.max(
    person.stopsAtZero ? 0 : -Infinity,
    person.hitPoints.value - damage + absorbed,
  );
}
