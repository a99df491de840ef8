import { BOUNDS } from "../../engine/state/bounds.ts";
import { CHASE_ENDS, GALLEON_BOUNDS as LIMITS, MODULE_KINDS, REPAIR_SKILLS } from "../../rulesets/galleon/tables.ts";
import { choice, count, described, flag, formula, group, keyed, list, type Schema, text, textOrNull, whole, wholeOrNull } from "../data/fields.ts";
import { Model } from "../data/model.ts";
import type { GalleonSource, ModuleSource } from "./sources.ts";

const { fields } = foundry.data;

export class GalleonData extends Model<GalleonSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.GalleonActor"];

  static override defineSchema(): Schema {
    return {
      ...described(),
      side: text(),
      size: whole(LIMITS.size),
      speedRating: whole(LIMITS.speedRating),
      defence: whole(LIMITS.defence),
      crew: wholeOrNull(BOUNDS.people),
      hands: group({ attack: whole(LIMITS.handAttack), skill: whole(LIMITS.handSkill) }),
      posts: keyed({ named: list(text()) }),
      states: keyed({
        damage: whole(LIMITS.damage),
        repaired: whole(LIMITS.damage),
        burning: flag(),
        exploded: flag(),
        sheltered: flag(),
        masked: flag(),
        skill: choice("Modifier", REPAIR_SKILLS, null),
        cargo: text(),
        flammable: flag(),
        smuggled: flag(),
      }),
    };
  }
}

export class ModuleData extends Model<ModuleSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.Module"];

  static override defineSchema(): Schema {
    return {
      ...described(),
      kind: choice("ModuleKind", MODULE_KINDS, "cargo-hold"),
      quality: whole(LIMITS.quality),
      hitPoints: wholeOrNull(LIMITS.hitPoints),
      row: whole(LIMITS.row),
      column: whole(LIMITS.column),
      weapon: textOrNull(),
    };
  }
}

export function galleonProfile(): Schema {
  return {
    damage: formula("1d6"),
    nearest: whole({ ...LIMITS.distance, initial: 0 }),
    farthest: whole(LIMITS.distance),
    grapples: flag(),
  };
}

/** What a galleon's Combatant keeps. Only the referee writes an action, and it has checked its shape. */
export function galleonSlot(): Schema {
  const status = new fields.StringField({
    required: true,
    choices: ["pending", "done", "lost"],
    initial: "pending",
  });
  return {
    declaration: group({
      actions: list(group({ number: count(), status, action: new fields.ObjectField() })),
      ready: list(text()),
      unlocked: flag(),
      turnOver: flag(),
    }),
    previous: list(new fields.ObjectField()),
    tracks: list(
      group({
        other: text(),
        distance: whole(LIMITS.distance),
        grappled: flag(),
        end: choice("Galleon.End", CHASE_ENDS, null),
        round: count(),
      }),
    ),
  };
}
