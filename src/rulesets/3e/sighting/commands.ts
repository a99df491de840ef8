import * as v from "valibot";
import { command, list, modifier } from "../../../engine/command.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { FACINGS } from "../hexes/arcs.ts";
import { FINISHES } from "./tables.ts";

const Approach = v.strictObject({
  ship: VesselId,
  hiding: v.optional(v.boolean()),
  finish: v.optional(v.picklist(FINISHES)),
  /** The GM's modifiers, for colour, darkness and the like. */
  hide: modifier,
  spot: modifier,
  /** The face that it shows, where no map tells. */
  facing: v.optional(v.picklist(FACINGS)),
});

export const SIGHTING_COMMANDS = [
  command("encounter", { approaches: v.optional(list(Approach)), hexes: v.optional(whole(BOUNDS.hexes)) }),
  command("reveal", { ships: list(VesselId) }),
  command("search", { ship: VesselId }),
] as const;
