import type { D20, Modifier } from "../../engine/dice/d20.ts";
import type { CrewRef, ShipRef } from "../3e/events.ts";
import type { Task } from "./tables.ts";

export interface SkillRoll extends D20 {
  by: CrewRef | null;
  modifiers: Modifier[];
}

export interface SkillEvents {
  /** `hide` is null for a ship that is not hiding. */
  watch: { spot: SkillRoll; hide: SkillRoll | null };
  /** `hexes` is null for a ship that it will not see. */
  sightline: { target: ShipRef; spot: number; hide: number; modifiers: Modifier[]; hexes: number | null };
  sighted: object;
  ambush: object;
  pursuit: { target: ShipRef; gap: number };
  /** `roll` is null for a ship with no rival at the other helm. */
  paced: { roll: SkillRoll | null; bonus: number; rating: number };
  gap: { target: ShipRef; before: number; after: number };
  chaseBegins: { target: ShipRef; round: number };
  flees: object;
  brokeOff: { target: ShipRef };
  outpiloted: { target: ShipRef; own: SkillRoll; other: SkillRoll; won: boolean };
  piloted: { task: Task; dc: number; roll: SkillRoll; taken: boolean; passed: boolean; weapons: string[] };
}
