import type { D20, Modifier } from "../../../engine/dice/d20.ts";
import type { CrewRef, VesselRef } from "../../../engine/events.ts";
import type { CrewActionKind, CrewSkill, Help } from "./state.ts";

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
