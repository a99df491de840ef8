import type { VesselRef } from "../../engine/events.ts";
import type { Facing } from "../3e/hexes/arcs.ts";
import type { SkillRoll } from "../3e/rolls/checks.ts";
import type { Task } from "./tables.ts";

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
