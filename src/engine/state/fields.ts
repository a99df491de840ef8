// The schemas from which every stored field is declared. Their metadata tells a host how to store and show it.
import * as v from "valibot";
import { isFormula } from "../dice/formula.ts";
import type { Bounds } from "./bounds.ts";

export interface FieldNotes {
  /** What a new document starts with, where a battle file has another default or none. */
  initial?: unknown;
  /** The language prefix under which each of its choices has a label. */
  labels?: string;
  /** What the id that it holds may name. */
  names?: "vessel" | "person" | "any";
  formula?: true;
  html?: true;
  /** A list in which nothing is repeated. */
  unique?: true;
  /** The schema of its members, where that cannot be read from the field's own. */
  member?: v.GenericSchema;
  /** The vessel's field whose keys a keyed field shares. */
  keyedBy?: string;
  /** An option that matters only where there is no hex map. */
  offMapOnly?: true;
  /** An option that adds rules of our own. A new world turns it on, and each battle may choose for itself. */
  house?: true;
}

export function noted<Schema extends v.GenericSchema>(schema: Schema, notes: FieldNotes): Schema {
  return v.pipe(schema, v.metadata({ ...notes })) as unknown as Schema;
}

type Whole = v.GenericSchema<number>;
type Choice<Values extends readonly string[]> = v.PicklistSchema<Values, undefined>;

export function whole({ min, max, initial }: Bounds): Whole {
  return noted(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), { initial });
}

/** A number that may have a fraction, as a price or a weight does. */
export function amount({ min, max, initial }: Bounds): v.GenericSchema<number> {
  return noted(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), { initial });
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

/** One of some values, which a battle file must give. */
export function choice<const Values extends readonly string[]>(
  labels: string,
  values: Values,
  initial?: Values[number],
): Choice<Values> {
  return noted(v.picklist(values), { labels, initial });
}

/** One of some values, which may be left out. */
export function option<const Values extends readonly string[]>(
  labels: string,
  values: Values,
  initial: Values[number],
): v.OptionalSchema<Choice<Values>, Values[number]> {
  return v.optional(choice(labels, values), initial);
}

export const Text = v.pipe(v.string(), v.maxLength(200));

export const Html = noted(v.optional(v.string(), ""), { html: true });

/** Ids are used as keys, and every object already answers to these. */
const RESERVED_IDS = [...Object.getOwnPropertyNames(Object.prototype), "prototype"];

export const Id = v.pipe(Text, v.nonEmpty(), v.notValues(RESERVED_IDS));
export const VesselId = noted(Id, { names: "vessel" });
export const PersonId = noted(Id, { names: "person" });
/** The id of a vessel, a person or a weapon. */
export const AnyId = noted(Id, { names: "any" });

export const Formula = noted(v.pipe(v.string(), v.check(isFormula)), { formula: true });

type Keyed<Item extends v.GenericSchema> = v.GenericSchema<
  Record<string, v.InferInput<Item>>,
  Record<string, v.InferOutput<Item>>
>;

/** Members by id. The ids are checked first, since `v.record` drops some reserved ones without a word. */
export function keyed<Item extends v.GenericSchema>(member: Item, limit = Infinity): Keyed<Item> {
  const ids = v.pipe(v.array(v.string()), v.maxLength(limit), v.array(Id));
  const schema = v.lazy((input) => {
    const keys = typeof input === "object" ? Object.keys(input ?? {}) : [];
    const badKeys = v.pipe(
      v.any(),
      v.transform(() => keys),
      ids,
    );
    return v.is(ids, keys) ? v.record(Id, member) : badKeys;
  });
  return noted(schema, { member }) as Keyed<Item>;
}

/** The type of an object with these fields. */
export type Fields<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;
