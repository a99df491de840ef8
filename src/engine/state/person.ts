import * as v from "valibot";
import { AttackSchema } from "../../rulesets/3e/boarding/state.ts";
import { FEAT_KINDS } from "../../rulesets/3e/crew/feats.ts";
import { FAMILIES } from "../../rulesets/3e/gunnery/guns.ts";
import { BOUNDS } from "./bounds.ts";
import { figure, flag, Id, keyed, maybe, Text } from "./fields.ts";

const MOST_ATTACKS = 50;

const bonus = figure(BOUNDS.bonus);
const ability = figure(BOUNDS.ability);
const ranks = figure(BOUNDS.ranks);

const Feat = v.strictObject({
  kind: v.picklist(FEAT_KINDS),
  family: maybe(v.picklist(FAMILIES)),
});

/** A named member of a crew. */
export const PersonSchema = v.strictObject({
  id: Id,
  name: Text,
  img: v.optional(Text, ""),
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
    }),
    {},
  ),
  ranks: v.optional(v.strictObject({ siegeEngineer: ranks, shipbuilding: ranks, shipwright: ranks }), {}),
  initiative: bonus,
  attacks: v.optional(keyed(AttackSchema, MOST_ATTACKS), {}),
  tiedDown: flag(),
  fallen: flag(),
  feats: v.optional(v.array(Feat), []),
});

export type Person = v.InferOutput<typeof PersonSchema>;
