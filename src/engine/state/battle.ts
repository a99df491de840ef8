import type { CharacterStep } from "../../rulesets/3e/boarding/state.ts";
import type { CriticalTable } from "../../rulesets/3e/damage/criticals.ts";
import type { MOVEMENT_MODES, OFF_MAP_MODES, ROLLERS, RulesetId } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import type { Person } from "./person.ts";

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

export interface TurnOrder {
  /** 0 until the battle starts. */
  round: number;
  active: string | null;
  /** The latest round to have begun, so that nothing ticks twice. */
  begunRound: number;
  /** Null while the active ship takes its own actions. */
  step: CharacterStep | null;
}

export const NOT_STARTED: TurnOrder = { round: 0, active: null, begunRound: 0, step: null };

/** Everything that the rules need to know, as plain data. */
export interface Battle {
  ruleset: RulesetId;
  options: Options;
  /** The GM's own table, or null for the ruleset's. */
  criticalTable: CriticalTable | null;
  /** The world time, in seconds, at round 0. */
  epoch: number;
  order: TurnOrder;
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
