// What Skill-based 3e adds to a ship's combat state, and the events that it records.
import * as v from "valibot";
import type { VesselRef } from "../../engine/events.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { type Fields, figure, flag, Id, maybe, VesselId } from "../../engine/state/fields.ts";
import { type Facing, FACINGS } from "../3e/hexes/arcs.ts";
import type { SkillRoll } from "../3e/rolls/checks.ts";
import { TurnSchema } from "../3e/state/combat-state.ts";
import type { Task } from "./tables.ts";

const count = figure(BOUNDS.count);

const TURN_FIELDS = {
  /** The weapons that a piloting roll has brought to bear. */
  borne: v.optional(v.array(Id), []),
};

const FIELDS = {
  /** The more agile ships that have attacked it this round, in order. */
  attackers: v.optional(v.array(VesselId), []),
  /** The ship that it pursues from a given round on, and the hexes between them where no map tells. */
  chase: maybe(v.strictObject({ quarry: VesselId, from: count, gap: count })),
  /** It is trying to get away, so it can be pursued. */
  fleeing: flag(),
  pursuers: v.optional(v.array(VesselId), []),
  desperation: figure(BOUNDS.bonus),
  /** The latest round in which a pursuit moved it. */
  pursuedRound: count,
  /** With no map: the enemy that its latest roll for position was against, and the face that it won. */
  vantage: maybe(v.strictObject({ target: VesselId, facing: v.picklist(FACINGS) })),
};

export const SKILL_COMBAT_STATE_FIELDS = {
  ...FIELDS,
  turn: v.optional(v.strictObject({ ...TurnSchema.entries, ...TURN_FIELDS }), {}),
};

declare module "../3e/state/combat-state.ts" {
  interface ShipTurn extends Fields<typeof TURN_FIELDS> {}
  interface ShipCombatState extends Fields<typeof FIELDS> {}
}

export interface SkillEvents {
  pursuit: { target: VesselRef; gap: number };
  /** `roll` is null for a ship with no rival at the other helm. */
  paced: { roll: SkillRoll | null; bonus: number; rating: number };
  gap: { target: VesselRef; before: number; after: number };
  chaseBegins: { target: VesselRef; round: number };
  flees: object;
  brokeOff: { target: VesselRef };
  outpiloted: { target: VesselRef; own: SkillRoll; other: SkillRoll; won: boolean };
  /** `facing` is null where the ship has lost, and no weapon bears. */
  jockeyed: {
    target: VesselRef;
    own: SkillRoll;
    other: SkillRoll;
    weapons: string[];
    facing: Facing | null;
    dogfight: boolean;
  };
  piloted: { task: Task; dc: number; roll: SkillRoll; taken: boolean; passed: boolean; weapons: string[] };
}

declare module "../../engine/events.ts" {
  interface EventDetails extends SkillEvents {}
}
