import type { CriticalTable } from "../../rules/criticals.ts";
import type { DeckStep } from "../deck/state.ts";
import type { Galleon } from "../galleon/state.ts";
import type { MOVEMENT_MODES, OFF_MAP_MODES, ROLLERS, RulesetId } from "./kinds.ts";
import type { Person } from "./person.ts";
import type { Ship } from "./ship.ts";

/** The choices that the rules leave to the GM. */
export interface Options {
  shortCrewPenalty: boolean;
  specializationHarmsHull: boolean;
  flatRamCriticals: boolean;
  movement: (typeof MOVEMENT_MODES)[number];
  offMap: (typeof OFF_MAP_MODES)[number];
  roller: (typeof ROLLERS)[number];
  chaseRolls: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  shortCrewPenalty: false,
  specializationHarmsHull: true,
  flatRamCriticals: false,
  movement: "enforce",
  offMap: "narrative",
  roller: "helmsman",
  chaseRolls: true,
};

export interface Order {
  /** 0 until the battle starts. */
  round: number;
  active: string | null;
  /** The latest round to have begun, so that nothing ticks twice. */
  begunRound: number;
  /** Null while the active ship takes its own actions. */
  step: DeckStep | null;
}

export const NOT_STARTED: Order = { round: 0, active: null, begunRound: 0, step: null };

/** Everything that the rules need to know, as plain data. */
export interface Battle {
  ruleset: RulesetId;
  options: Options;
  /** The GM's own table, or null for the ruleset's. */
  criticalTable: CriticalTable | null;
  /** The world time, in seconds, at round 0. */
  epoch: number;
  order: Order;
  /** The ships and galleons that the autopilot plays unasked. */
  selfFlying: string[];
  ships: Record<string, Ship>;
  galleons: Record<string, Galleon>;
  people: Record<string, Person>;
}

export function isUnderWay(battle: Battle): boolean {
  return battle.order.round > 0;
}

export function isWrecked(ship: Ship): boolean {
  return ship.hull.value <= 0;
}

/** Wrecked, fled, or marked defeated by the GM. */
export function isOut(ship: Ship): boolean {
  return isWrecked(ship) || ship.slot?.defeated === true;
}

/** Ships with no side are each on their own. */
export function sideOf({ id, side }: Pick<Ship, "id" | "side">): string {
  return side || id;
}

export function areEnemies(ship: Pick<Ship, "id" | "side">, other: Pick<Ship, "id" | "side">): boolean {
  return sideOf(ship) !== sideOf(other);
}

/** Out of the battle and out of reach, unlike a wreck or a ship that has surrendered. */
export function hasLeft(ship: Ship): boolean {
  return isOut(ship) && !isWrecked(ship) && !ship.slot?.surrendered;
}
