// A monster is a creature that comes from another game system, and is wounded and wounds others in hit points. House rules.
import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { figure, flag } from "../../../engine/state/fields.ts";
import { AttackSchema, PERSON_FIELDS, ReductionsSchema } from "../../../engine/state/person.ts";
import type { Gauge } from "../../../engine/state/vessel.ts";
import { HIT_POINTS_PER_POINT } from "./constants.ts";

const { hitPoints, armourClass, initiative, saves, resistances } = PERSON_FIELDS;

export const MonsterSchema = v.strictObject({
  hitPoints,
  temporaryHitPoints: figure(BOUNDS.count),
  stopsAtZero: flag(),
  armourClass,
  initiative,
  saves,
  resistances,
  reductions: v.optional(ReductionsSchema, {}),
});

/** How one of a monster's weapons strikes. The weapon gives the bonus to hit, and its damage to people is the dice. */
export const BlowSchema = v.strictObject({
  ...v.pick(AttackSchema, ["damageType", "dc", "save", "onSave", "area", "shape", "count", "falloff"])
    .entries,
  /** Whether it is one of the attacks that are made together, as a bite is with claws. */
  inFullAttack: flag(),
});

export type Monster = v.InferOutput<typeof MonsterSchema>;
export type MonsterBlow = v.InferOutput<typeof BlowSchema>;

/** A monster's body in hull points. It is rounded up, so that the monster lives until its last hit point is gone. */
export function bodyOf({ hitPoints: { value, max } }: Pick<Monster, "hitPoints">): Gauge {
  const points = (amount: number): number => Math.max(0, Math.ceil(amount / HIT_POINTS_PER_POINT));
  return { value: points(Math.min(value, max)), max: points(max) };
}

/** Whether it makes an attack roll. One that allows a save or fills an area cannot miss. */
export function canMiss({ dc, area }: MonsterBlow): boolean {
  return dc === null && area === 0;
}
