import type { D20, Modifier, Save } from "../../engine/dice/d20.ts";
import type { Rolled } from "../../engine/dice/formula.ts";
import type { CrewRef, VesselRef } from "../../engine/events.ts";
import type { Gauge } from "../../engine/state/vessel.ts";
import type { BoardingEvents } from "./boarding/events.ts";
import type { CampaignEvents } from "./campaign/events.ts";
import type { Approach } from "./contact/tables.ts";
import type { CrewActionEvents } from "./crew-actions/events.ts";
import type { CriticalEffect, Peril } from "./damage/criticals.ts";
import type { Step } from "./helm/movement.ts";
import type { EncounterEvents } from "./sighting/events.ts";
import type { ConditionKind } from "./state/constants.ts";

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

export type CheckReason = Peril | "harm" | "crash" | "asteroid" | "rubble" | "grapple" | "mend";
export type Collision = "ram" | "crash" | "shear";

export interface ShipEvents {
  initiative: {
    face: number | null;
    modifiers: Modifier[];
    /** The label of the figure that settled a tie. */
    decidedBy: string | null;
    rollOff: number[];
    initiative: number;
  };
  shot: {
    target: VesselRef;
    weapon: string;
    img: string;
    leader: string | null;
    hexes: number;
    marks: CrewRef[];
  };
  collision: { target: VesselRef; kind: Collision | "accident"; approach: Approach; closing: number };
  harm: { target: VesselRef; name: string; by: string | null; feet: number | null; hexes: number | null };
  attack: AttackRoll & { target: VesselRef };
  critical: {
    cause: "threat" | "halfHull" | "ram";
    roll: Rolled;
    effect: CriticalEffect | null;
    text: string;
    movedUp: boolean;
  };
  impact: { tons: number; closing: number; share: "full" | "half" | "quarter"; total: number };
  hull: {
    cause: "hit" | "critical" | "fire" | "dock" | "mended";
    before: number;
    after: Gauge;
    creature?: true;
  };
  part: { name: string; hardness: number; lost: number; after: Gauge };
  checks: {
    test: Save | "dexterity" | "repair" | "pilot" | "throw";
    reason: CheckReason;
    dc: number;
    rolls: Check[];
    /** What crew actions have added to each roll. */
    modifiers?: Modifier[];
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
  slain: object;
  loaded: { weapon: string };
  refilled: { weapon: string; hands: number };
  relieved: { by: CrewRef };
  steered: { steps: Step[] };
  throttled: { speed: number };
  coasted: { hexes: number };
  linesThrown: { target: VesselRef };
  /** Its move has paused under the target's weapons. */
  underFire: { target: VesselRef; ramming: boolean };
  mayRamBack: { target: VesselRef };
  lines: { target: VesselRef; change: number; lines: number; needed: number };
}

declare module "../../engine/events.ts" {
  interface EventDetails
    extends ShipEvents, BoardingEvents, CampaignEvents, CrewActionEvents, EncounterEvents {}
}
