import { BOUNDS } from "../../engine/state/bounds.ts";
import { HELM_KINDS, MANEUVER_CLASSES } from "../../rulesets/3e/helm/helms.ts";
import {
  CONDITION_KINDS,
  CREW_GRADES,
  HAND_DAMAGE,
  MATERIALS,
  RAMS,
} from "../../rulesets/3e/state/constants.ts";
import type { ShipSource } from "./creation-data.ts";
import {
  choice,
  count,
  described,
  flag,
  formula,
  group,
  keyed,
  list,
  type Schema,
  text,
  textOrNull,
  whole,
  wholeOrNull,
} from "./fields.ts";
import { Model } from "./model.ts";

const { fields } = foundry.data;

function construction(): Schema {
  return {
    tons: whole(BOUNDS.tons),
    hull: group({ value: whole(BOUNDS.hull), max: whole(BOUNDS.fullHull) }),
    armourRating: whole(BOUNDS.armourRating),
    material: choice("Material", MATERIALS, "thick-wood"),
    maneuverClass: choice("ManeuverClass", MANEUVER_CLASSES, "D"),
    keel: whole(BOUNDS.feet),
    beam: whole(BOUNDS.feet),
    size: wholeOrNull(BOUNDS.size),
    baseArmourClass: wholeOrNull(BOUNDS.armourClass),
    ram: choice("Ram", RAMS, "none"),
    helm: group({
      kind: choice("HelmKind", HELM_KINDS, "minor"),
      rating: whole(BOUNDS.rating),
      hours: whole(BOUNDS.hours),
      strain: count(),
    }),
    nonCombatant: flag(),
    parts: keyed({
      name: text(),
      hardness: whole(BOUNDS.hardness),
      hitPoints: group({ value: whole(BOUNDS.hull), max: whole(BOUNDS.fullHitPoints) }),
    }),
  };
}

function company(): Schema {
  return {
    crew: group({ min: whole(BOUNDS.people), max: whole(BOUNDS.people), lost: count(), refill: flag(true) }),
    hands: group({
      grade: choice("Grade", CREW_GRADES, "average"),
      armourClass: whole(BOUNDS.armourClass),
      hitPoints: whole(BOUNDS.fullHitPoints),
      save: whole(BOUNDS.handBonus),
      skill: wholeOrNull(BOUNDS.bonus),
      attack: wholeOrNull(BOUNDS.bonus),
      damage: formula(HAND_DAMAGE),
      helmsmanLevel: whole(BOUNDS.helmsmanLevel),
    }),
    posts: keyed({
      named: list(text()),
      hands: whole(BOUNDS.people),
      novices: whole(BOUNDS.people),
      fallen: whole(BOUNDS.people),
      wounds: list(count()),
      tiedDown: flag(),
      aboard: textOrNull(),
    }),
  };
}

function fortunes(): Schema {
  return {
    side: text(),
    speed: wholeOrNull(BOUNDS.speed),
    loading: keyed({ loaded: flag(true), work: count(), shots: count() }),
    conditions: keyed({
      kind: new fields.StringField({ required: true, choices: [...CONDITION_KINDS], initial: "note" }),
      cause: text(),
      subject: textOrNull(),
      turns: wholeOrNull(BOUNDS.turns),
      until: new fields.NumberField({ required: true, nullable: true, initial: null }),
      fresh: flag(),
      lines: count(),
    }),
  };
}

export class ShipData extends Model<ShipSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.Ship"];

  /** Where the token art's bow points, in degrees clockwise from straight down. */
  declare artRotation: number;

  static override defineSchema(): Schema {
    const artRotation = whole({ min: 0, max: 359, initial: 0 });
    return { ...described(), ...construction(), ...company(), ...fortunes(), artRotation };
  }
}
