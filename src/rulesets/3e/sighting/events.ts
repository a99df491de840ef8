import type { D20, Modifier } from "../../../engine/dice/d20.ts";
import type { CrewRef, VesselRef } from "../../../engine/events.ts";

export interface SkillRoll extends D20 {
  by: CrewRef | null;
  modifiers: Modifier[];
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
