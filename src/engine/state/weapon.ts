import * as v from "valibot";
import { BOUNDS } from "./bounds.ts";
import { choice, type Fields, figure, flag, noted } from "./fields.ts";

export const ARCS = ["fore", "port", "starboard", "aft"] as const;
export type Arc = (typeof ARCS)[number];

export const FAMILIES = [
  "accelerator",
  "ballista",
  "bombard",
  "great-bombard",
  "catapult",
  "greek-fire",
  "jettison",
  "sweeper",
  "rocket",
  "slug-thrower",
  "grappling-line",
  "natural",
] as const;
export type Family = (typeof FAMILIES)[number];

/** A weapon's figures under each ruleset, by the ruleset's id. Each adds its own, which is null if it has none. */
export interface WeaponProfiles {}

export const WEAPON_FIELDS = {
  family: choice("Family", FAMILIES, "ballista"),
  arcs: noted(
    v.optional(v.array(choice("Arc", ARCS, "fore")), () => [...ARCS]),
    { unique: true },
  ),
  /** How many people one shot strikes; 0 for a weapon that is aimed at one mark. */
  burst: figure(BOUNDS.burst),
  /** A standing bonus to hit, such as an enchantment. */
  bonus: figure(BOUNDS.bonus),
  /** In gp, and the tons of hold that it takes. */
  price: figure(BOUNDS.gold),
  tons: figure(BOUNDS.hold),
  /** It lies in the hold, with no post and no arc. */
  stowed: flag(),
};

export interface Weapon extends Fields<typeof WEAPON_FIELDS> {
  name: string;
  img: string;
  profiles: WeaponProfiles;
  /** As HTML. It goes wherever a command moves the weapon. */
  description?: string | undefined;
}
