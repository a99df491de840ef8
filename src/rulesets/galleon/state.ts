import * as v from "valibot";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { figure, flag, Id, keyed, maybe, Text, whole } from "../../engine/state/fields.ts";
import { WeaponSchema } from "../../engine/state/weapon.ts";
import { CELLS } from "./cells.ts";
import { GalleonCombatStateSchema } from "./combat-state.ts";
import { GALLEON_BOUNDS, MODULE_KINDS, REPAIR_SKILLS } from "./tables.ts";

/** A module as it was built. No command changes it. */
export const ModuleSchema = v.strictObject({
  name: Text,
  img: v.optional(Text, ""),
  kind: v.picklist(MODULE_KINDS),
  quality: figure(GALLEON_BOUNDS.quality),
  /** Typed in place of what its Quality gives. */
  hitPoints: maybe(whole(GALLEON_BOUNDS.hitPoints)),
  row: whole(GALLEON_BOUNDS.row),
  column: whole(GALLEON_BOUNDS.column),
  /** The weapon that a weapons deck carries. */
  weapon: maybe(Id),
});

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
  skill: maybe(v.picklist(REPAIR_SKILLS)),
  cargo: v.optional(Text, ""),
  flammable: flag(),
  /** Hidden even from the ship's own crew. */
  smuggled: flag(),
});

export const GalleonSchema = v.strictObject({
  id: Id,
  name: Text,
  img: v.optional(Text, ""),
  side: v.optional(Text, ""),
  hidden: flag(),
  /** Whom players speak for: named crew, and the ship itself if one of its owners has nobody aboard. */
  players: v.optional(v.array(Id), []),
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
  posts: v.optional(keyed(v.strictObject({ named: v.optional(v.array(Id), []) })), {}),
  /** In the order that a die numbers them. */
  modules: keyed(ModuleSchema, CELLS.length),
  /** A module to which nothing has happened has no entry. */
  states: v.optional(keyed(ModuleStateSchema), {}),
  weapons: v.optional(keyed(WeaponSchema, CELLS.length), {}),
  /** Null outside the order of battle. */
  slot: v.optional(v.nullable(GalleonCombatStateSchema), {}),
});

export type Galleon = v.InferOutput<typeof GalleonSchema>;
export type Module = v.InferOutput<typeof ModuleSchema>;
export type ModuleState = v.InferOutput<typeof ModuleStateSchema>;
