import type { Modifier } from "../../engine/dice/d20.ts";
import type { CrewRef, VesselRef } from "../../engine/events.ts";
import type { Gauge } from "../../engine/state/vessel.ts";
import type { Family } from "../../engine/state/weapon.ts";
import type { ModuleState } from "./state.ts";
import type { ChaseEnd } from "./tables.ts";

/** A d20 roll by one of the crew. With advantage it has two faces, and the better counts. */
export interface CrewRoll {
  by: CrewRef;
  faces: number[];
  modifiers: Modifier[];
  total: number;
}

/** Modules are told by name. */
export interface GalleonEvents {
  partyInitiative: { by: string | null; face: number };
  rolledOff: { target: VesselRef; face: number };
  gunfire: {
    target: VesselRef;
    weapon: string;
    img: string;
    family?: Family;
    called: string | null;
    /** Null in a battle without chase rolls. */
    distance: number | null;
    roll: CrewRoll;
    defence: number;
    hit: boolean;
  };
  mishap: { name: string };
  /** `face` is null when nothing was there to hit. */
  moduleDrawn: { among: string[]; face: number | null };
  /** `moduleId` finds it on the plan, since two may share a name. */
  moduleChanged: {
    module: string;
    moduleId?: string;
    img: string;
    before: number;
    after: Gauge;
    mended?: true;
  };
  ammunition: { module: string; moduleId?: string; face: number; blast: number | null };
  cargo: { module: string; cargo: string; smuggled: boolean; face: number; fire: boolean };
  blaze: { module: string; moduleId?: string; face: number };
  adrift: { disabled: boolean };
  /** `left` is what may still be repaired there in this battle. */
  damageControl: {
    task: "repair" | "douse";
    module: string;
    roll: CrewRoll;
    passed: boolean;
    left: number | null;
  };
  refitted: object;
  lineCaught: { target: VesselRef };
  lineCut: { target: VesselRef; by: CrewRef };
  chase: {
    target: VesselRef;
    fleeing: string[];
    drifting: string[];
    /** The ship's and then the target's, or none if there was no contest. */
    rolls: CrewRoll[];
    winner: string | null;
    before: number;
    distance: number;
    end: ChaseEnd | null;
  };
  forfeited: { count: number };
  /** `changed` has only the values that differ from before. `smuggled` is how the module stands afterwards. */
  moduleSet: GalleonEvents["moduleChanged"] & {
    changed: Partial<Omit<ModuleState, "damage">>;
    smuggled: boolean;
  };
  distanceSet: { target: VesselRef; before: number; distance: number };
}

declare module "../../engine/events.ts" {
  interface EventDetails extends GalleonEvents {}
}
