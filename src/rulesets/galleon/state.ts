import * as v from "valibot";
import { BOUNDS } from "../../engine/state/bounds.ts";
import {
  AnyId,
  choice,
  type Fields,
  figure,
  flag,
  Formula,
  Id,
  keyed,
  maybe,
  noted,
  option,
  Text,
  whole,
} from "../../engine/state/fields.ts";
import { POST_FIELDS, VESSEL_FIELDS, type VesselWith } from "../../engine/state/vessel.ts";
import { CELLS } from "./cells.ts";
import type { GalleonCombatState } from "./combat-state.ts";
import { GALLEON_BOUNDS, MODULE_KINDS, REPAIR_SKILLS } from "./tables.ts";

/** A module as it was built. No command changes it. */
export const MODULE_FIELDS = {
  kind: choice("ModuleKind", MODULE_KINDS, "cargo-hold"),
  quality: figure(GALLEON_BOUNDS.quality),
  /** Typed in place of what its Quality gives. */
  hitPoints: maybe(whole(GALLEON_BOUNDS.hitPoints)),
  row: whole(GALLEON_BOUNDS.row),
  column: whole(GALLEON_BOUNDS.column),
  /** The weapon that a weapons deck carries. */
  weapon: maybe(Id),
};

export const ModuleSchema = v.strictObject({ name: Text, img: v.optional(Text, ""), ...MODULE_FIELDS });

/** A module as it is now. */
export const ModuleStateSchema = v.strictObject({
  damage: figure(GALLEON_BOUNDS.damage),
  /** The hit points restored in this battle. */
  repaired: figure(GALLEON_BOUNDS.damage),
  burning: flag(),
  exploded: flag(),
  /** The GM's rulings: that no enemy can hit it, that its weapon does not bear, and what a repair takes. */
  sheltered: flag(),
  masked: flag(),
  skill: maybe(choice("Modifier", REPAIR_SKILLS)),
  cargo: v.optional(Text, ""),
  flammable: flag(),
  /** Hidden even from the ship's own crew. */
  smuggled: flag(),
});

export const GALLEON_FIELDS = {
  ...VESSEL_FIELDS,
  size: figure(GALLEON_BOUNDS.size),
  speedRating: figure(GALLEON_BOUNDS.speedRating),
  defence: figure(GALLEON_BOUNDS.defence),
  /** Everyone aboard, typed in place of what its size gives. */
  crew: maybe(whole(BOUNDS.people)),
  hands: v.optional(
    v.strictObject({ attack: figure(GALLEON_BOUNDS.handAttack), skill: figure(GALLEON_BOUNDS.handSkill) }),
    {},
  ),
  /** `helm`, `deck`, and a post at each weapon, under the weapon's id. Nameless hands fill the gaps. */
  posts: v.optional(keyed(v.strictObject(POST_FIELDS)), {}),
  /** A module to which nothing has happened has no entry. */
  states: noted(v.optional(keyed(ModuleStateSchema), {}), { keyedBy: "modules" }),
};

export const ASSEMBLED_GALLEON_FIELDS = {
  /** Whom players speak for: named crew, and the ship itself if one of its owners has nobody aboard. */
  players: v.optional(v.array(AnyId), []),
  /** In the order that a die numbers them. */
  modules: keyed(ModuleSchema, CELLS.length),
};

export type Galleon = VesselWith<typeof GALLEON_FIELDS & typeof ASSEMBLED_GALLEON_FIELDS, GalleonCombatState>;
export type Module = v.InferOutput<typeof ModuleSchema>;
export type ModuleState = v.InferOutput<typeof ModuleStateSchema>;

export const GALLEON_PROFILE_FIELDS = {
  damage: noted(Formula, { initial: "1d6" }),
  /** It works from `nearest` to `farthest` on the chase track. */
  nearest: whole({ ...GALLEON_BOUNDS.distance, initial: 0 }),
  farthest: whole(GALLEON_BOUNDS.distance),
  grapples: flag(),
};

export const GALLEON_OPTIONS = {
  /** Who rolls a galleon's initiative. */
  roller: option("Roller", ["helmsman", "rotation"], "helmsman"),
  chaseRolls: flag(true),
};

declare module "../../engine/state/battle.ts" {
  interface Options extends Fields<typeof GALLEON_OPTIONS> {}
  interface Collections {
    galleons: Record<string, Galleon>;
  }
}

declare module "../../engine/state/weapon.ts" {
  interface WeaponProfiles {
    galleon: Fields<typeof GALLEON_PROFILE_FIELDS> | null;
  }
}
