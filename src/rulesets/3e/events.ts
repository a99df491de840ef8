import type { D20, Modifier, Save } from "../../engine/dice/d20.ts";
import type { Rolled } from "../../engine/dice/formula.ts";
import type { CrewRef, VesselRef } from "../../engine/events.ts";
import type { Gauge } from "../../engine/state/vessel.ts";
import type { Family } from "../../engine/state/weapon.ts";
import type { CampaignEvents } from "./campaign/events.ts";
import type { Collision } from "./contact/approach.ts";
import type { Approach } from "./contact/tables.ts";
import type { Party } from "./crew/fighters.ts";
import type { Delivery } from "./damage/blasts.ts";
import type { CriticalEffect } from "./damage/criticals.ts";
import type { Step } from "./helm/movement.ts";
import type { HeroEvents } from "./heroes/events.ts";
import type { AttackRoll } from "./rolls/attacks.ts";
import type { SkillRoll } from "./rolls/checks.ts";
import type { ConditionKind, KindWith } from "./state/conditions.ts";
import type { Peril } from "./state/constants.ts";
import type { CrewActionKind, CrewSkill, Help } from "./state/crew-actions.ts";

export interface Check extends D20 {
  /** Null when the ship itself rolls. */
  by: CrewRef | null;
  passed: boolean;
}

export type CheckReason = Peril | "harm" | "crash" | "asteroid" | "rubble" | "grapple" | "mend";

export interface BoardingEvents {
  fightBegan: { target: VesselRef };
  fightEnded: object;
  characterInitiative: Party & { roll: D20 };
  stepBegan: Party & { round: number };
  shipActs: object;
  crossed: { target: VesselRef; parties: Party[]; by: "rail" | "crash" | "teleport" };
  /** `attack` is null for the hands' own weapons. */
  strike: Party & {
    target: VesselRef;
    attack: string | null;
    marks: Party[];
    opportunity: boolean;
    delivery?: Delivery;
    /** The ships that the striker and the first mark are aboard. */
    decks?: [string, string];
  };
  melee: { target: VesselRef; defence: number; blows: { roll: D20; damage: Rolled | null }[] };
  readied: Party;
  granted: Party;
  /** The mover has come within reach of a readied action. */
  waylaid: { target: VesselRef; names: string[]; stopped: boolean };
  provokes: { weapon: string };
  /** The ship's people have nobody left to fight on the target's deck, which may be their own. */
  deckWon: { target: VesselRef };
  prize: { target: VesselRef };
  /** These hands have fallen with their tokens on a map. */
  handsDown: { hands: number };
  /** How a fight on a map ended for one ship. The target is the enemy that holds its deck. */
  mapResult: {
    target?: VesselRef;
    outcome: "held" | "lost" | "yielded" | "open";
    /** How many of its hands fell, and which of its named crew fell or yielded. */
    hands: number;
    fell: string[];
    yielded: string[];
    prize: boolean;
  };
}

export interface CrewActionEvents {
  /** `post` is another post that it was for. */
  crewAction: {
    action: CrewActionKind;
    by: CrewRef;
    post: CrewRef | null;
    target?: VesselRef;
    check: (D20 & { skill: CrewSkill; dc: number; modifiers: Modifier[] }) | null;
    passed: boolean;
  };
  help: Omit<Help, "who" | "target"> & {
    by: string;
    target: VesselRef;
    ruling: "offered" | "granted" | "declined";
  };
}

export interface EncounterEvents {
  /** `hide` is null for a ship that is not hiding. */
  watch: { spot: SkillRoll; hide: SkillRoll | null };
  /** `hexes` is null for a ship that it will not see. */
  sightline: { target: VesselRef; spot: number; hide: number; modifiers: Modifier[]; hexes: number | null };
  sighted: object;
  searched: object;
  ambush: object;
}

export interface TerrainEvents {
  /** It has come through this many hexes of rubble, and its helmsman's check follows. */
  rubble: { hexes: number; speed: number };
  /** It was coasting into an asteroid, and its helmsman's save follows. */
  asteroidAhead: { speed: number };
  /** Its helm has failed in dead magic. */
  helmFailed: object;
  /** A flame has burst on its own ship, in the phlogiston. */
  backfire: { name: string };
}

/** The optional fields that only effects read are absent from the events of formats 1 and 2. */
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
    family?: Family;
    leader: string | null;
    hexes: number;
    marks: CrewRef[];
    /** For a monster's attack that is no bite or claw. */
    delivery?: Delivery;
  };
  collision: {
    target: VesselRef;
    kind: Collision | "accident";
    approach: Approach;
    closing: number;
    steps?: Step[];
  };
  harm: {
    target: VesselRef;
    name: string;
    by: string | null;
    feet: number | null;
    hexes: number | null;
    delivery?: Delivery;
  };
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
    /** For a monster: the figures are hit points, and its resistances have spared it this many. */
    inHitPoints?: true;
    resisted?: number;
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
  /** `resisted` is what a resistance or an immunity took off, and is negative for a vulnerability. */
  wound: { who: CrewRef; lost: number; left: number; resisted?: number };
  conditionGained: {
    kind: ConditionKind;
    subject: string | null;
    turns: number | null;
    days: number | null;
    roll: Rolled | null;
  };
  mending: { kind: KindWith<{ mendedBy: "crew" }>; subject: string | null };
  conditionEnded: { kind: ConditionKind; subject: string | null };
  wrecked: object;
  slain: object;
  loaded: { weapon: string };
  refilled: { weapon: string; hands: number };
  relieved: { by: CrewRef };
  steered: { steps: Step[] };
  throttled: { speed: number };
  coasted: { hexes: number; astern?: true };
  linesThrown: { target: VesselRef };
  /** Its move has paused under the target's weapons. */
  underFire: { target: VesselRef; ramming: boolean };
  mayRamBack: { target: VesselRef };
  lines: { target: VesselRef; change: number; lines: number; needed: number };
}

declare module "../../engine/events.ts" {
  interface EventDetails
    extends
      ShipEvents,
      BoardingEvents,
      CampaignEvents,
      CrewActionEvents,
      EncounterEvents,
      HeroEvents,
      TerrainEvents {}
}
