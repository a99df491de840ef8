import * as v from "valibot";
import { command, list, modifier } from "../../engine/command.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Id, VesselId, whole } from "../../engine/state/fields.ts";
import { FACINGS } from "../3e/hexes/arcs.ts";
import { DESPERATIONS, FINISHES, TASKS } from "./tables.ts";

const hexes = v.optional(whole(BOUNDS.hexes));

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

export const SKILL_COMMANDS = [
  command("encounter", { approaches: v.optional(list(Approach)), hexes }),
  command("reveal", { ships: list(VesselId) }),
  command("search", { ship: VesselId }),
  command("flee", { ship: VesselId }),
  command("pursue", {
    ship: VesselId,
    target: VesselId,
    hexes,
    desperation: v.optional(v.picklist(DESPERATIONS)),
    modifier,
  }),
  command("breakOff", { ship: VesselId }),
  command("pilot", {
    ship: VesselId,
    task: v.picklist(TASKS),
    take: v.optional(v.picklist([10, 20])),
    weapons: v.optional(list(Id)),
    /** The enemy that weapons are brought to bear on. Left out, the one with the best pilot. */
    target: v.optional(VesselId),
    modifier,
  }),
] as const;

declare module "../../engine/command.ts" {
  interface CommandLists {
    skillBased: typeof SKILL_COMMANDS;
  }
}
