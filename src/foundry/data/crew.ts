import { SAVES } from "../../engine/dice/d20.ts";
import { type Bounds, BOUNDS } from "../../engine/state/bounds.ts";
import type { CrewSource } from "./creation-data.ts";
import {
  choice,
  described,
  type Field,
  flag,
  formula,
  group,
  keyed,
  type Schema,
  text,
  whole,
  wholeOrNull,
} from "./fields.ts";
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
      skills: alike(BOUNDS.bonus, "repair", "pilot", "spot", "hide", "driving", "strength", "technology"),
      ranks: alike(BOUNDS.ranks, "siegeEngineer", "shipbuilding", "shipwright"),
      initiative: whole(BOUNDS.bonus),
      attacks: keyed({
        name: text(),
        damage: formula("1d8"),
        bonus: wholeOrNull(BOUNDS.bonus, 0),
        dc: wholeOrNull(BOUNDS.dc),
        save: choice("Test", SAVES, "reflex"),
        range: whole(BOUNDS.feet),
        marks: whole(BOUNDS.marks),
        fire: flag(),
      }),
      tiedDown: flag(),
      fallen: flag(),
    };
  }
}
