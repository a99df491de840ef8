import * as v from "valibot";
import { BOUNDS } from "./bounds.ts";
import type { CriticalTable } from "./critical-table.ts";
import { figure, PersonId, VesselId, whole } from "./fields.ts";
import type { Person } from "./person.ts";
import type { Terrain } from "./terrain.ts";
import type { Vessel } from "./vessel.ts";
import type { Weapon } from "./weapon.ts";

/** The choices that the rules leave to the GM. Each ruleset adds its own. */
export interface Options {}

/** The vessels of a battle. Each kind adds its collection, under its stored key. */
export interface Collections {}

export type VesselKey = keyof Collections;

/** The character whose moment it is within a vessel's turn. */
export const CharacterStepSchema = v.strictObject({
  round: figure(BOUNDS.count),
  ship: VesselId,
  who: PersonId,
});

export const TurnOrderSchema = v.strictObject({
  /** 0 until the battle starts. */
  round: whole(BOUNDS.count),
  active: v.nullable(VesselId),
  /** The latest round to have begun, so that nothing ticks twice. */
  begunRound: whole(BOUNDS.count),
  /** Null while the active vessel takes its own actions. */
  step: v.nullable(CharacterStepSchema),
});

export type TurnOrder = v.InferOutput<typeof TurnOrderSchema>;

export const NOT_STARTED: TurnOrder = { round: 0, active: null, begunRound: 0, step: null };

/** What a host knows of the world around a battle. No command changes it. */
export interface World {
  /** The length of a day by its calendar. */
  daySeconds: number;
  /** The vessels of every battle that is under way, this one or another. */
  fighting: { id: string; name: string }[];
  /** The weapons that the GM has put on sale to the viewer. A host need list them only for a purchase. */
  forSale?: Weapon[];
}

/** Everything that the rules need to know, as plain data. */
export interface Battle extends Collections {
  ruleset: string;
  options: Options;
  /** The GM's own table, or null for the ruleset's. */
  criticalTable: CriticalTable | null;
  /** The world time, in seconds, as the first round begins. */
  epoch: number;
  /** Left out of a battle that stands alone. */
  world?: World;
  order: TurnOrder;
  /** The vessels that the autopilot plays unasked. */
  selfFlying: string[];
  terrain: Terrain;
  people: Record<string, Person>;
}

export function isUnderWay(battle: Battle): boolean {
  return battle.order.round > 0;
}

export function daySeconds({ world }: Battle): number {
  return world?.daySeconds ?? 24 * 60 * 60;
}

/** Every collection of vessels, by its key. */
export function collectionsOf(battle: Battle): [key: VesselKey, vessels: Record<string, Vessel>][] {
  const {
    ruleset,
    options,
    criticalTable,
    epoch,
    world,
    order,
    selfFlying,
    terrain,
    people,
    ...collections
  } = battle;
  return Object.entries(collections) as [VesselKey, Record<string, Vessel>][];
}

export function allVessels(battle: Battle): Vessel[] {
  return collectionsOf(battle).flatMap(([, vessels]) => Object.values(vessels));
}

export function findVessel(battle: Battle, id: string): Vessel | undefined {
  return collectionsOf(battle).find(([, vessels]) => Object.hasOwn(vessels, id))?.[1][id];
}

export function byId<Named extends { id: string }>(all: readonly Named[]): Record<string, Named> {
  return Object.fromEntries(all.map((one) => [one.id, one]));
}
