// What a GM tells the referee in order to begin a deck fight, and to end one.
import * as v from "valibot";
import { list } from "../../../engine/command.ts";
import { type Fields, Id, PersonId, VesselId, whole } from "../../../engine/state/fields.ts";

/** How many nameless tokens a side may have. */
export const TOKENS = { min: 1, max: 50, initial: 12 };

export const BEGIN_FIELDS = {
  battle: Id,
  ships: list(VesselId),
  /** A scene of the GM's own. Left out, the decks are drawn. */
  scene: v.optional(Id),
  tokens: v.optional(whole(TOKENS), TOKENS.initial),
  still: v.optional(v.boolean(), false),
  keeps: v.optional(v.boolean(), false),
};

export const END_FIELDS = {
  fight: Id,
  yielding: v.optional(list(VesselId), []),
  /** Of the named people who are marked defeated, those who have fallen, those who have yielded, and those who serve on. */
  fallen: v.optional(list(PersonId), []),
  prisoners: v.optional(list(PersonId), []),
  recovered: v.optional(list(PersonId), []),
};

export type Beginning = Fields<typeof BEGIN_FIELDS>;
export type Ending = Fields<typeof END_FIELDS>;
