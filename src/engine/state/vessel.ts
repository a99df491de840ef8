// What every kind of vessel has. A ruleset's own kind adds to it.
import * as v from "valibot";
import { BOUNDS } from "./bounds.ts";
import { AnyId, type Fields, flag, maybe, option, PersonId, Text, VesselId, whole } from "./fields.ts";
import type { Weapon } from "./weapon.ts";

/** These are kept by a vessel's document and token, and not among its figures. */
export const IDENTITY_FIELDS = { id: VesselId, name: Text, img: v.optional(Text, ""), hidden: flag() };

export const ROLES = [
  "none",
  "warship",
  "raider",
  "patrol",
  "fortress",
  "trader",
  "transport",
  "scout",
  "predator",
] as const;

/** What a vessel is listed under. No rule reads these. */
export const CATALOGUE_FIELDS = {
  /** The peoples and trades that sail it, with commas between them. */
  sailedBy: v.optional(Text, ""),
  role: option("Role", ROLES, "none"),
};

/** Each of the peoples and trades that sail a vessel. */
export function sailorsOf({ sailedBy }: Pick<Vessel, "sailedBy">): string[] {
  return sailedBy.split(",").flatMap((name) => name.trim() || []);
}

export const VESSEL_FIELDS = {
  ...CATALOGUE_FIELDS,
  side: v.optional(Text, ""),
  /** It never checks morale. */
  fearless: flag(),
};

/** What the autopilot is to do with a vessel. */
export const STANCES = ["fight", "focus", "take", "escort", "hold", "flee"] as const;
export type Stance = (typeof STANCES)[number];

/** What shakes a crew. Each is checked for once in a battle. */
export const MORALE_CAUSES = [
  "halfHull",
  "quarterHull",
  "halfCrew",
  "leaderLost",
  "boarded",
  "halfSide",
] as const;
export type MoraleCause = (typeof MORALE_CAUSES)[number];
export const POST_FIELDS = {
  /** The named crew. The first who is present leads. */
  named: v.optional(v.array(PersonId), []),
};

/** What a vessel's losses are counted from. */
export const OpeningSchema = v.strictObject({
  strength: whole(BOUNDS.count),
  casualties: whole(BOUNDS.count),
});

export const COMBAT_STATE_FIELDS = {
  initiative: maybe(v.number()),
  /** The d20s that broke its ties. */
  rollOff: v.optional(v.array(whole(BOUNDS.face)), []),
  defeated: flag(),
  surrendered: flag(),
  /** For a prize, the side that it was taken from. */
  takenFrom: maybe(Text),
  stance: option("Stance", STANCES, "fight"),
  stanceTarget: maybe(VesselId),
  /** How it stood as the battle began. Null for one that joined later. */
  opening: maybe(OpeningSchema),
  moraleChecked: v.optional(v.array(v.picklist(MORALE_CAUSES)), []),
  /** The GM has moved the marker back to it, so it does not fly itself until the marker moves on. */
  held: flag(),
  /** It has failed a morale check. */
  broken: flag(),
  /** The vessels and people who have studied it, and so know its figures. */
  knownTo: v.optional(v.array(AnyId), []),
};

/** A vessel's place in a battle: all that is forgotten when the battle ends. */
export type CombatState = Fields<typeof COMBAT_STATE_FIELDS>;

/** As much of a vessel as decides who may know of it. */
export interface Crewed {
  id: string;
  posts: Record<string, { named: string[] }>;
  slot?: Pick<CombatState, "knownTo"> | null;
}

export interface Vessel extends Fields<typeof IDENTITY_FIELDS & typeof VESSEL_FIELDS>, Crewed {
  weapons: Record<string, Weapon>;
  /** Null outside the order of battle. */
  slot: CombatState | null;
}

/** A vessel of a kind with these fields and this combat state. */
export type VesselWith<Own extends v.ObjectEntries, State> = Omit<Vessel, "posts" | "slot"> &
  Fields<Own> & { slot: State | null };

export type InBattle<Kind extends Vessel> = Kind & { slot: NonNullable<Kind["slot"]> };

export interface Gauge {
  value: number;
  max: number;
}

export type HullState = "sound" | "scarred" | "battered" | "crippled" | "wrecked";

/** What can be told of a hull by looking at it. */
export function hullState({ value, max }: Gauge): HullState {
  if (value <= 0) return "wrecked";
  if (value <= max / 4) return "crippled";
  if (value <= max / 2) return "battered";
  return value < max ? "scarred" : "sound";
}

export function isInBattle<Kind extends Vessel>(vessel: Kind): vessel is InBattle<Kind> {
  return vessel.slot !== null;
}

/** No command adds a vessel or takes one out of the order, so each collection is filtered once. */
const listed = new WeakMap<object, readonly Vessel[]>();

export function inBattle<Kind extends Vessel>(vessels: Record<string, Kind>): readonly InBattle<Kind>[] {
  let list = listed.get(vessels);
  if (!list) listed.set(vessels, (list = Object.values(vessels).filter(isInBattle)));
  return list as InBattle<Kind>[];
}

export function namedCrewOf({ posts }: Pick<Crewed, "posts">): string[] {
  return Object.values(posts).flatMap(({ named }) => named);
}

/** Runs an edit as if the `absent` were not listed, and then lists the `kept` again at their posts. */
export function editWithout(
  { posts }: Crewed,
  absent: readonly string[],
  kept: readonly string[],
  edit: () => void,
): void {
  const before = Object.entries(posts).map(([id, { named }]) => ({ id, named }));
  for (const post of Object.values(posts)) post.named = post.named.filter((id) => !absent.includes(id));
  edit();
  for (const { id, named } of before) posts[id]?.named.push(...named.filter((one) => kept.includes(one)));
}

/** Vessels with no side are each on their own. */
export function sideOf({ id, side }: Pick<Vessel, "id" | "side">): string {
  return side || id;
}

export function areEnemies(vessel: Pick<Vessel, "id" | "side">, other: Pick<Vessel, "id" | "side">): boolean {
  return sideOf(vessel) !== sideOf(other);
}
