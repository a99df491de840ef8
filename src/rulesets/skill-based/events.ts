import type { D20, Modifier } from "../../engine/dice/d20.ts";
import type { CrewRef, VesselRef } from "../../engine/events.ts";
import type { Facing } from "../3e/hexes/arcs.ts";
import type { Task } from "./tables.ts";

export interface SkillRoll extends D20 {
  by: CrewRef | null;
  modifiers: Modifier[];
}

export interface SkillEvents {
  /** `hide` is null for a ship that is not hiding. */
  watch: { spot: SkillRoll; hide: SkillRoll | null };
  /** `hexes` is null for a ship that it will not see. */
  sightline: { target: VesselRef; spot: number; hide: number; modifiers: Modifier[]; hexes: number | null };
  sighted: object;
  searched: object;
  ambush: object;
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
