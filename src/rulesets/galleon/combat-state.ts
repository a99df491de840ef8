import * as v from "valibot";
import { BOUNDS } from "../../engine/state/bounds.ts";
import {
  AnyId,
  choice,
  type Fields,
  figure,
  flag,
  Id,
  maybe,
  noted,
  PersonId,
  VesselId,
  whole,
} from "../../engine/state/fields.ts";
import { COMBAT_STATE_FIELDS } from "../../engine/state/vessel.ts";
import { CHASE_ENDS, COURSES, GALLEON_BOUNDS } from "./tables.ts";

/** The named person who does it. Left out, a nameless hand does. */
const by = v.optional(PersonId);

/** What one of the crew does in one round. */
export const CrewActionSchema = v.variant("kind", [
  // Naming a module calls the shot.
  v.strictObject({ kind: v.literal("fire"), by, weapon: Id, target: VesselId, module: v.optional(Id) }),
  // With no target, the course is held toward every enemy. Flight always is.
  v.strictObject({ kind: v.literal("steer"), by, course: v.picklist(COURSES), target: v.optional(VesselId) }),
  v.strictObject({ kind: v.literal("repair"), by, module: Id }),
  v.strictObject({ kind: v.literal("douse"), by, module: Id }),
  v.strictObject({ kind: v.literal("cut"), by, target: VesselId }),
]);

const DeclaredAction = v.strictObject({
  number: whole(BOUNDS.count),
  status: noted(v.picklist(["pending", "done", "lost"]), { initial: "pending" }),
  action: CrewActionSchema,
});

/** All that is forgotten when the round ends. */
const Declaration = v.strictObject({
  actions: v.optional(v.array(DeclaredAction), []),
  /** The ship, or those of its crew, who have said that they are done. */
  ready: v.optional(v.array(AnyId), []),
  /** The GM lets it change its mind after initiative. */
  unlocked: flag(),
  turnOver: flag(),
});

/** The chase between two ships, kept by one of them. */
const Track = v.strictObject({
  other: VesselId,
  distance: figure(GALLEON_BOUNDS.distance),
  grappled: flag(),
  end: maybe(choice("Galleon.End", CHASE_ENDS)),
  /** The latest round in which it was rolled for. */
  round: figure(BOUNDS.count),
});

export const GALLEON_COMBAT_STATE_FIELDS = {
  ...COMBAT_STATE_FIELDS,
  declaration: v.optional(Declaration, {}),
  /** What it declared in the round before, to be offered again. */
  previous: v.optional(v.array(CrewActionSchema), []),
  tracks: v.optional(v.array(Track), []),
};

export type CrewAction = v.InferOutput<typeof CrewActionSchema>;
export type CrewActionOf<Kind extends CrewAction["kind"]> = Extract<CrewAction, { kind: Kind }>;
export type DeclaredAction = v.InferOutput<typeof DeclaredAction>;
export type Track = v.InferOutput<typeof Track>;
export type GalleonCombatState = Fields<typeof GALLEON_COMBAT_STATE_FIELDS>;
