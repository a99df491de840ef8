import * as v from "valibot";
import { command, list, modifier } from "../../engine/command.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Id, VesselId, whole } from "../../engine/state/fields.ts";
import { DESPERATIONS, TASKS } from "./tables.ts";

const hexes = v.optional(whole(BOUNDS.hexes));

export const SKILL_COMMANDS = [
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
