import * as v from "valibot";
import { isFormula } from "../dice/formula.ts";
import type { Bounds } from "./bounds.ts";

type Whole = v.GenericSchema<number>;

export function whole({ min, max }: Bounds): Whole {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

/** A whole number that may be left out. */
export function figure(bounds: Bounds): v.OptionalSchema<Whole, number> {
  return v.optional(whole(bounds), bounds.initial);
}

/** Something that may be left out, or null. */
export function maybe<Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.NullableSchema<Item, undefined>, null> {
  return v.optional(v.nullable(item), null);
}

export function flag(initial = false): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> {
  return v.optional(v.boolean(), initial);
}

export const Text = v.pipe(v.string(), v.maxLength(200));
/** Ids are used as keys, and every object already answers to these. */
const RESERVED_IDS = [...Object.getOwnPropertyNames(Object.prototype), "prototype"];
export const Id = v.pipe(Text, v.nonEmpty(), v.notValues(RESERVED_IDS));
export const Formula = v.pipe(v.string(), v.check(isFormula));

type Keyed<Item extends v.GenericSchema> = v.GenericSchema<
  Record<string, v.InferInput<Item>>,
  Record<string, v.InferOutput<Item>>
>;

/** Items by id. The ids are checked first, since `v.record` drops some reserved ones without a word. */
export function keyed<Item extends v.GenericSchema>(item: Item, limit = Infinity): Keyed<Item> {
  const ids = v.pipe(v.array(v.string()), v.maxLength(limit), v.array(Id));
  return v.lazy((input) => {
    const keys = typeof input === "object" ? Object.keys(input ?? {}) : [];
    return v.is(ids, keys)
      ? v.record(Id, item)
      : v.pipe(
          v.any(),
          v.transform(() => keys),
          ids,
        );
  }) as Keyed<Item>;
}
