import * as v from "valibot";
import { SAVES } from "../dice/d20.ts";
import { type Refusal, refusal } from "../refusal.ts";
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

export const MOST_ATTACKS = 200;
const MOST_SLOTS = 50;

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

export const DAMAGE_TYPES = [
  "acid",
  "bludgeoning",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "piercing",
  "poison",
  "psychic",
  "radiant",
  "slashing",
  "thunder",
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What damage is multiplied by for someone who is immune, resistant, ordinary, or vulnerable as in 3e or in 5e. */
export const RESISTANCE_FACTORS = [0, 0.5, 1, 1.5, 2] as const;

/** How much damage is left after a successful save. */
export const SAVE_RESULTS = ["half", "none"] as const;

/** `aid` adds its `bonus` to a ship's attacks. `help` is anything that the rules cannot work out, and goes to the GM. */
const ATTACK_KINDS = ["attack", "healing", "aid", "teleport", "help"] as const;
const AREA_SHAPES = ["sphere", "cone", "line", "cube"] as const;

/** The reasons, apart from wounds, for which someone cannot act. */
const INCAPACITIES = ["incapacitated", "stunned", "paralysed", "unconscious", "dead"] as const;

/** A blade, a bow or a spell. */
export const AttackSchema = v.strictObject({
  name: Text,
  kind: option("AttackKind", ATTACK_KINDS, "attack"),
  /** For healing, the hit points that it gives back. */
  damage: noted(Formula, { initial: "1d8" }),
  damageType: maybe(choice("DamageType", DAMAGE_TYPES)),
  /** Null for one that cannot miss. */
  bonus: noted(maybe(whole(BOUNDS.bonus)), { initial: 0 }),
  /** The DC of its save, or null for no save. */
  dc: maybe(whole(BOUNDS.dc)),
  save: option("Test", SAVES, "reflex"),
  onSave: option("OnSave", SAVE_RESULTS, "half"),
  /** In feet; 0 is hand to hand. */
  range: figure(BOUNDS.feet),
  /** How far it reaches at a penalty, or 0 if no further than its range. */
  longRange: figure(BOUNDS.feet),
  /** How many people it strikes, if it has no area. */
  marks: figure(BOUNDS.marks),
  /** In feet: the radius of a sphere, the length of a cone or a line, or the side of a cube. 0 is no area. */
  area: figure(BOUNDS.feet),
  shape: option("AreaShape", AREA_SHAPES, "sphere"),
  fire: flag(),
  /** How many attacks one action gives, and how much lower each one's bonus is than the last. */
  count: figure(BOUNDS.attacks),
  falloff: figure(BOUNDS.ranks),
  /** Null for what is not a spell. From level 1 it spends a slot, unless it has `uses`. */
  spellLevel: maybe(whole(BOUNDS.spellLevel)),
  /** The damage and the attacks that it gains for each level by which its slot is higher. */
  upcast: maybe(Formula),
  upcastCount: figure({ ...BOUNDS.attacks, min: 0, initial: 0 }),
  /** It can spend only the slots of the same spellbook. */
  book: v.optional(Text, ""),
  /** The uses left, or null if they are not counted. */
  uses: maybe(whole(BOUNDS.count)),
  /** The uses that a rest gives back. With none, `uses` is ammunition, and each attack spends one. */
  maxUses: maybe(whole(BOUNDS.count)),
});

/** The spell slots of one level. */
const SlotsSchema = v.strictObject({
  level: whole({ ...BOUNDS.spellLevel, min: 1, initial: 1 }),
  value: figure(BOUNDS.slots),
  max: figure(BOUNDS.slots),
  book: v.optional(Text, ""),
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
  slots: v.optional(keyed(SlotsSchema, MOST_SLOTS), {}),
  resistances: v.optional(v.record(v.picklist(DAMAGE_TYPES), v.picklist(RESISTANCE_FACTORS)), {}),
  incapacity: maybe(choice("Incapacity", INCAPACITIES)),
  /** Whether ranges are as short as in dnd5e, so that the house rule scales them to hexes. */
  scalesRanges: flag(),
  tiedDown: flag(),
  fallen: flag(),
};

/** The hit points that come off each blow of a type before its factor, as with 3e's energy resistance. */
export const ReductionsSchema = v.record(v.picklist(DAMAGE_TYPES), whole(BOUNDS.count));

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
  reductions: v.optional(ReductionsSchema),
  /** Set by a game system in which someone who is down makes death saves. */
  dying: v.optional(v.boolean()),
  /** Whether their own game system rolls and pays for their attacks, so that a command may carry its results. */
  hostRolls: v.optional(v.boolean()),
  /** Set by a host for someone whom no player owns. */
  unowned: v.optional(v.boolean()),
});

export type Person = v.InferOutput<typeof PersonSchema>;
export type PersonalAttack = v.InferOutput<typeof AttackSchema>;
export type Slots = v.InferOutput<typeof SlotsSchema>;
export type Feat = Fields<typeof FEAT_FIELDS>;
export type FeatKind = Feat["kind"];

/** Whether someone can act, or work a post. */
export function isUp(person: Person): boolean {
  return person.hitPoints.value > 0 && !person.incapacity;
}

/** Whether someone takes orders from their vessel's commander: a nameless hand, or a person whom no player owns. */
export function obeysCommander({ people }: { people: Record<string, Person> }, id: string | null): boolean {
  return id === null || people[id]?.unowned === true;
}

/** Why someone who is down cannot work their post. */
export function downRefusal({ name, incapacity, dying }: Person): Refusal {
  if (dying) return refusal("Down.dying", { name });
  return refusal(incapacity ? `Down.${incapacity}` : "crewDown", { name });
}

export function hurt(
  person: Pick<Person, "hitPoints" | "temporaryHitPoints" | "stopsAtZero">,
  damage: number,
): void {
  const absorbed = Math.min(damage, person.temporaryHitPoints ?? 0);
  if (person.temporaryHitPoints) person.temporaryHitPoints -= absorbed;
  person.hitPoints.value = Math.max(
    person.stopsAtZero ? 0 : -Infinity,
    person.hitPoints.value - damage + absorbed,
  );
}

/** Gives the hit points that were gained. Someone who rises above 0 comes round. */
export function restore(person: Person, amount: number): number {
  const { hitPoints } = person;
  const gained = Math.min(amount, hitPoints.max - hitPoints.value);
  if (hitPoints.value <= 0 && hitPoints.value + gained > 0) {
    if (person.incapacity === "unconscious") person.incapacity = null;
    if (person.dying) person.dying = false;
  }
  hitPoints.value += gained;
  return gained;
}
