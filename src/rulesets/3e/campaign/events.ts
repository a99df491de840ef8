import type { VesselRef } from "../../../engine/events.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Refit, Tally } from "../state/campaign.ts";
import type { Ship } from "../state/ship.ts";

/** Cargo or a weapon, as a card tells of it. */
export interface Goods {
  name: string;
  img: string;
  quantity: number;
}

/** A character of the game system's, who need not be aboard. */
export interface PersonRef {
  id: string;
  name: string;
}

/** Each is null for a store that is not counted. The days are counted from 1. */
export interface StoresUsed {
  air: { used: number; left: number; foulFrom: number | null; deadlyFrom: number | null } | null;
  food: { used: number; left: number; noneFrom: number | null } | null;
  wages: (Wages & { unpaidFrom: number | null }) | null;
}

/** Gold that has come into a purse, or if negative gone out of it, and what is left. */
export interface Payment {
  gold: number;
  purse: number;
}

export interface Wages extends Payment {
  owed: number;
}

/** The figures that a refit changes. */
export type Refitted = Pick<Ship, "armourRating" | "maneuverClass"> & { minCrew: number };

export interface CampaignEvents {
  /** `name` is of the person, part, lot or weapon whose figure it is. Null is a store that is not counted. */
  adjusted: { figure: Tally; name: string; before: number | null; after: number | null };
  repairsDue: { gold: number; days: number };
  /** A ship that can be kept, sold or stripped, what it would sell for, and the ship that is likeliest to want it. */
  spoils: { gold: number; wreck: boolean; captor: string | null };
  /** `short` names the ships that are left with less than their minimum crew. */
  prizeKept: { target: VesselRef; hands: number; ownCrew: boolean; short: string[] };
  prizeSold: {
    target: VesselRef;
    price: number;
    repairs: number;
    cargo: number;
    /** What the GM named in place of that reckoning. */
    agreed?: number;
    purse: Payment | null;
    payment: Payment;
  };
  prizeStripped: { target: VesselRef; goods: Goods[]; purse: Payment | null };
  voyage: StoresUsed & { days: number; distance: number | null; aboard: number };
  provisioned: {
    air: number | null;
    food: number;
    hands: number;
    payment: Payment | null;
    wages: Wages | null;
  };
  docked: { gold: number; days: number; payment?: Payment; waited?: boolean };
  transferred: { target: VesselRef; goods: Goods };
  /** `person` is null where the GM has added it from a compendium or the sidebar. */
  itemLoaded: { person: PersonRef | null; goods: Goods };
  itemTaken: { person: PersonRef; goods: Goods };
  paidIn: { person: PersonRef; payment: Payment };
  /** `share` is what each of the people gets. */
  paidOut: { people: PersonRef[]; share: number; payment: Payment };
  stowed: { weapon: string; img: string; stowed: boolean };
  bought: { goods: Goods; payment: Payment | null };
  sold: { goods: Goods; payment: Payment };
  jettisoned: { goods: Goods };
  hullRefitted: { refit: Refit; before: Refitted; after: Refitted; payment: Payment | null };
  /** The fields that have changed, and weapons by name. */
  rebuilt: Record<"figures" | "updated" | "added" | "removed", string[]>;
  overLimit: { warning: Refusal };
}
