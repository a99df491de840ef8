import * as v from "valibot";
import { FAMILIES } from "../../rulesets/3e/gunnery/guns.ts";
import { ARCS } from "../../rulesets/3e/hexes/arcs.ts";
import { GALLEON_BOUNDS } from "../../rulesets/galleon/tables.ts";
import { BOUNDS } from "./bounds.ts";
import { figure, flag, Formula, maybe, Text, whole } from "./fields.ts";

const profile = {
  range: whole(BOUNDS.range),
  hull: Formula,
  personnel: Formula,
  loading: whole(BOUNDS.loading),
  crew: whole(BOUNDS.weaponCrew),
  threat: v.nullable(whole(BOUNDS.threat)),
};

const distance = whole(GALLEON_BOUNDS.distance);

export const WeaponSchema = v.strictObject({
  name: Text,
  img: v.optional(Text, ""),
  family: v.picklist(FAMILIES),
  arcs: v.optional(v.array(v.picklist(ARCS)), () => [...ARCS]),
  /** How many people one shot strikes; 0 for a weapon that is aimed at one mark. */
  burst: figure(BOUNDS.burst),
  /** A standing bonus to hit, such as an enchantment. */
  bonus: figure(BOUNDS.bonus),
  /** Null under a ruleset that gives it no figures. */
  profiles: v.strictObject({
    classic: maybe(v.strictObject({ ...profile, attack: whole(BOUNDS.bonus) })),
    /** `multiple` is the critical against people, or null for none. */
    "skill-based": maybe(v.strictObject({ ...profile, multiple: v.nullable(whole(BOUNDS.multiple)) })),
    /** It works from `nearest` to `farthest` on the chase track. */
    galleon: maybe(
      v.strictObject({ damage: Formula, nearest: distance, farthest: distance, grapples: flag() }),
    ),
  }),
});

export type Weapon = v.InferOutput<typeof WeaponSchema>;
