import type { D20, Modifier, Save } from "../../engine/dice/d20.ts";
import type { Rolled } from "../../engine/dice/formula.ts";
import type { Refusal } from "../../engine/refusal.ts";
import type { GalleonEvents } from "../galleon/events.ts";
import type { SkillEvents } from "../skill-based/events.ts";
import type { BoardingEvents } from "./boarding/events.ts";
import type { Approach } from "./contact/tables.ts";
import type { CriticalEffect, Peril } from "./damage/criticals.ts";
import type { Step } from "./helm/movement.ts";
import type { MapEvents } from "./hexes/recentre.ts";
import type { ConditionKind, Gauge } from "./state/constants.ts";

/** Events keep the names of the moment, so a card still reads when a ship is renamed or deleted. */
export interface ShipRef {
  id: string;
  name: string;
}

export interface CrewRef {
  /** Both null for a nameless hand. */
  id: string | null;
  name: string | null;
  post: string;
  /** The name of the weapon, if the post is one. */
  weapon: string | null;
}

export interface AttackRoll {
  modifiers: Modifier[];
  roll: D20;
  defence: number;
  /** What the defence is called, and what it is made of if that is more than one figure. */
  guard: "armourRating" | "armourClass";
  defences: Modifier[];
  hit: boolean;
  /** The second roll, made on a threat. */
  confirmation: D20 | null;
  critical: boolean;
}

export interface Check extends D20 {
  /** Null when the ship itself rolls. */
  by: CrewRef | null;
  passed: boolean;
}

export type CheckReason = Peril | "harm" | "crash" | "grapple" | "mend";
export type Collision = "ram" | "crash" | "shear";

/** What happened, by type. Every event also names the ship that it is about. */
export interface ShipEvents {
  initiative: {
    face: number | null;
    modifiers: Modifier[];
    /** The label of the figure that settled a tie. */
    decidedBy: string | null;
    rollOff: number[];
    initiative: number;
  };
  /** Concerns every ship in the battle, and names one of them. */
  initiativeReset: object;
  turnBegan: { round: number };
  shot: {
    target: ShipRef;
    weapon: string;
    img: string;
    leader: string | null;
    hexes: number;
    marks: CrewRef[];
  };
  collision: { target: ShipRef; kind: Collision | "accident"; approach: Approach; closing: number };
  harm: { target: ShipRef; name: string; by: string | null; feet: number | null; hexes: number | null };
  attack: AttackRoll & { target: ShipRef };
  critical: {
    cause: "threat" | "halfHull" | "ram";
    roll: Rolled;
    effect: CriticalEffect | null;
    text: string;
    movedUp: boolean;
  };
  damage: { unit: "hull" | "hitPoints"; rolls: Rolled[]; modifiers: Modifier[]; total: number };
  impact: { tons: number; closing: number; share: "full" | "half" | "quarter"; total: number };
  hull: { cause: "hit" | "critical" | "fire" | "dock"; before: number; after: Gauge };
  part: { name: string; hardness: number; lost: number; after: Gauge };
  checks: {
    test: Save | "dexterity" | "repair" | "throw";
    reason: CheckReason;
    dc: number;
    rolls: Check[];
  };
  wound: { who: CrewRef; lost: number; left: number };
  conditionGained: {
    kind: ConditionKind;
    subject: string | null;
    turns: number | null;
    days: number | null;
    roll: Rolled | null;
  };
  conditionEnded: { kind: ConditionKind; subject: string | null };
  wrecked: object;
  loaded: { weapon: string };
  refilled: { weapon: string; hands: number };
  relieved: { by: CrewRef };
  steered: { steps: Step[] };
  throttled: { speed: number };
  coasted: { hexes: number };
  warning: { refusal: Refusal };
  lines: { target: ShipRef; change: number; lines: number; needed: number };
  left: object;
  docked: { gold: number; days: number };
}

export type EventDetails = ShipEvents & SkillEvents & BoardingEvents & GalleonEvents & MapEvents;

export type EventOf<Type extends keyof EventDetails> = { type: Type; ship: ShipRef } & EventDetails[Type];
export type BattleEvent = { [Type in keyof EventDetails]: EventOf<Type> }[keyof EventDetails];

export function shipRef({ id, name }: ShipRef): ShipRef {
  return { id, name };
}
