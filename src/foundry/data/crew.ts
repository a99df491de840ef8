import { BOUNDS, type Bounds } from "../../battle/state/bounds.ts";
import type { CrewSource } from "../sources.ts";
import { described, type Field, flag, group, type Schema, whole } from "./fields.ts";
import { Model } from "./model.ts";

function alike(bounds: Bounds, ...names: string[]): Field {
  return group(Object.fromEntries(names.map((name) => [name, whole(bounds)])));
}

export class CrewData extends Model<CrewSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.Crew"];

  static override defineSchema(): Schema {
    return {
      ...described(),
      level: whole(BOUNDS.level),
      casterLevel: whole({ ...BOUNDS.level, initial: 0 }),
      baseAttack: whole(BOUNDS.bonus),
      armourClass: whole(BOUNDS.armourClass),
      hitPoints: group({ value: whole(BOUNDS.hitPoints), max: whole(BOUNDS.fullHitPoints) }),
      abilities: alike(BOUNDS.ability, "dexterity", "intelligence"),
      saves: alike(BOUNDS.bonus, "fortitude", "reflex", "will"),
      gunnery: whole(BOUNDS.bonus),
      skills: alike(BOUNDS.bonus, "repair", "pilot", "spot", "hide"),
      ranks: alike(BOUNDS.ranks, "siegeEngineer", "shipbuilding", "shipwright"),
      tiedDown: flag(),
      fallen: flag(),
    };
  }
}
