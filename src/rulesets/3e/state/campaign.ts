// What a ship carries between battles.
import * as v from "valibot";
import { type Bounds, BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, choice, figure, flag, Html, maybe, Text, whole } from "../../../engine/state/fields.ts";
import { FAMILIES } from "../../../engine/state/weapon.ts";

export const CAMPAIGN_OPTIONS = { ammunition: flag() };

/** A store that is null is not counted, and never runs out. */
const Stores = v.strictObject({
  gold: maybe(amount(BOUNDS.gold)),
  /** In person-days. Air goes below 0 while it is foul. */
  air: maybe(whole(BOUNDS.air)),
  food: maybe(whole(BOUNDS.personDays)),
});

export const REFITS = ["plating", "rigging", "stripping"] as const;
export type Refit = (typeof REFITS)[number];

export const PRIZE_COMMANDS = ["keepPrize", "sellPrize", "stripPrize"] as const;
export type PrizeCommand = (typeof PRIZE_COMMANDS)[number];

export const CAMPAIGN_FIELDS = {
  /** The listed price of its hull in gp, which outranks the one worked out from its tons. */
  price: maybe(whole(BOUNDS.gold)),
  /** Its tons of room for weapons and cargo together, and the person-days of air that it carries, in place of what its tons give. */
  hold: maybe(whole(BOUNDS.hold)),
  airCapacity: maybe(whole(BOUNDS.personDays)),
  stores: v.optional(Stores, {}),
  wagesOwed: v.optional(amount(BOUNDS.gold), 0),
  refits: v.optional(v.array(v.picklist(REFITS)), []),
  /** The side that has won it in battle, until it is kept or sold. */
  prizeOf: maybe(Text),
  /** What became of it as a prize. */
  disposal: maybe(v.picklist(["kept", "sold"])),
};

/** The most characters of data that one of a game system's Items may have, with its contents. */
export const LONGEST_ITEM = 200_000;

/** One of a game system's Items, as it is kept while it is cargo. */
const HostItem = v.strictObject({
  /** The id of the game system. */
  system: Text,
  /** One piece of it, as JSON that only the host reads. */
  data: v.pipe(v.string(), v.maxLength(LONGEST_ITEM)),
  /** The share of its price that it sells for. */
  resale: v.optional(amount({ min: 0, max: 1, initial: 1 }), 1),
  /** Whether it, or something in it, is unidentified. The lot then has the name and price that players see. */
  unidentified: flag(),
});

export const CARGO_FIELDS = {
  quantity: figure(BOUNDS.quantity),
  /** Of one piece, as is the price. */
  tons: v.optional(amount(BOUNDS.hold), 1),
  price: v.optional(amount(BOUNDS.gold), 0),
  /** The weapons that fire it, one piece to a shot. */
  ammunition: maybe(choice("Family", FAMILIES)),
  description: Html,
  item: maybe(HostItem),
};

export const CargoSchema = v.strictObject({ name: Text, img: v.optional(Text, ""), ...CARGO_FIELDS });
export type Cargo = v.InferOutput<typeof CargoSchema>;

/** Stands in a tally's path for the id of a post, a part or a lot. */
export const ANY_ID = "*";

interface TallyRule {
  /** From the ship, or for hit points from the person. */
  path: string[];
  bounds: Bounds;
  isGold?: true;
  mayBeBlank?: true;
}

const tallies = {
  gold: { path: ["stores", "gold"], bounds: BOUNDS.gold, isGold: true, mayBeBlank: true },
  food: { path: ["stores", "food"], bounds: BOUNDS.personDays, mayBeBlank: true },
  wagesOwed: { path: ["wagesOwed"], bounds: BOUNDS.gold, isGold: true },
  quantity: { path: ["cargo", ANY_ID, "quantity"], bounds: BOUNDS.quantity },
  hull: { path: ["hull", "value"], bounds: BOUNDS.hull },
  part: { path: ["parts", ANY_ID, "hitPoints", "value"], bounds: BOUNDS.hull },
  hands: { path: ["posts", ANY_ID, "hands"], bounds: BOUNDS.people },
  novices: { path: ["posts", ANY_ID, "novices"], bounds: BOUNDS.people },
  lost: { path: ["crew", "lost"], bounds: BOUNDS.count },
  hours: { path: ["helm", "hours"], bounds: BOUNDS.hours },
  strain: { path: ["helm", "strain"], bounds: BOUNDS.count },
  hitPoints: { path: ["hitPoints", "value"], bounds: BOUNDS.hitPoints },
} satisfies Record<string, TallyRule>;

export type Tally = keyof typeof tallies;

/** The figures that the `adjust` command changes. */
export const TALLIES: Record<Tally, TallyRule> = tallies;
export const TALLY_NAMES = Object.keys(TALLIES) as Tally[];
