// What a ship carries between battles.
import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { choice, figure, flag, Html, maybe, Text, whole } from "../../../engine/state/fields.ts";
import { FAMILIES } from "../../../engine/state/weapon.ts";

export const CAMPAIGN_OPTIONS = { ammunition: flag() };

/** A store that is null is not counted, and never runs out. */
const Stores = v.strictObject({
  gold: maybe(whole(BOUNDS.gold)),
  /** In person-days. Air goes below 0 while it is foul. */
  air: maybe(whole(BOUNDS.air)),
  food: maybe(whole(BOUNDS.personDays)),
});

export const REFITS = ["plating", "rigging", "stripping"] as const;
export type Refit = (typeof REFITS)[number];

export const CAMPAIGN_FIELDS = {
  /** The listed price of its hull in gp, which outranks the one worked out from its tons. */
  price: maybe(whole(BOUNDS.gold)),
  /** Its tons of room for weapons and cargo together, and the person-days of air that it carries, in place of what its tons give. */
  hold: maybe(whole(BOUNDS.hold)),
  airCapacity: maybe(whole(BOUNDS.personDays)),
  stores: v.optional(Stores, {}),
  wagesOwed: figure(BOUNDS.gold),
  refits: v.optional(v.array(v.picklist(REFITS)), []),
  /** What became of it as a prize. */
  disposal: maybe(v.picklist(["kept", "sold"])),
};

export const CARGO_FIELDS = {
  quantity: figure(BOUNDS.quantity),
  /** Of one piece, as is the price. */
  tons: figure({ ...BOUNDS.hold, initial: 1 }),
  price: figure(BOUNDS.gold),
  /** The weapons that fire it, one piece to a shot. */
  ammunition: maybe(choice("Family", FAMILIES)),
  description: Html,
};

export const CargoSchema = v.strictObject({ name: Text, img: v.optional(Text, ""), ...CARGO_FIELDS });
export type Cargo = v.InferOutput<typeof CargoSchema>;
