import * as v from "valibot";
import { isFormula } from "../../rules/formula.ts";
import type { Bounds } from "./bounds.ts";

type Whole = v.GenericSchema<number>;

export function whole({ min, max }: Bounds): Whole {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** A whole number that may be left out. */
export function figure(bounds: Bounds): v.OptionalSchema<Whole, number> {
  return v.optional(whole(bounds), bounds.initial);
}

export function flag(initial = false): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> {
  return v.optional(v.boolean(), initial);
}

export const Text = v.pipe(v.string(), v.maxLength(200));
export const Id = v.pipe(Text, v.nonEmpty());
export const Formula = v.pipe(v.string(), v.check(isFormula));
