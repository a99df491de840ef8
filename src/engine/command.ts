import * as v from "valibot";
import { PURPOSES } from "./dice/dice.ts";
import { BOUNDS } from "./state/bounds.ts";
import { whole } from "./state/fields.ts";

const LONGEST_LIST = 1000;

export function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(LONGEST_LIST)) as v.GenericSchema<v.InferOutput<Item>[]>;
}

/** Faces rolled by hand, used in order for their purpose before any die is rolled. */
const dice = v.optional(v.record(v.picklist(PURPOSES), v.optional(list(whole(BOUNDS.face)))));

/** The GM's word that it is to be done although the rules refuse it. */
const override = v.optional(v.boolean());

export function command<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<
  { type: v.LiteralSchema<Type, undefined>; dice: typeof dice; override: typeof override } & Entries,
  undefined
> {
  return v.strictObject({ type: v.literal(type), dice, override, ...entries });
}

export const modifier = v.optional(whole(BOUNDS.bonus));
