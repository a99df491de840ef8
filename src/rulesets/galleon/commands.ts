import * as v from "valibot";
import { command, list, modifier } from "../../engine/command.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Formula, Id, PersonId, Text, VesselId, whole } from "../../engine/state/fields.ts";
import { CrewActionSchema } from "./combat-state.ts";
import { GALLEON_BOUNDS, REPAIR_SKILLS } from "./tables.ts";

const ship = VesselId;
const yesOrNo = v.optional(v.boolean());
/** A declared action, by its number. */
const action = whole(BOUNDS.count);

export const GALLEON_COMMANDS = [
  command("declare", { ship, actions: list(CrewActionSchema) }),
  command("withdraw", { ship, action }),
  command("finishDeclaring", { ship, done: yesOrNo }),
  command("unlock", { ship, unlocked: yesOrNo }),
  command("carryOut", { ship, action: v.optional(action), modifier }),
  command("takePost", { ship, person: PersonId, post: Id }),
  command("setDistance", { ship, target: VesselId, distance: whole(GALLEON_BOUNDS.distance) }),
  command("setModule", {
    ship,
    module: Id,
    hitPoints: v.optional(whole(GALLEON_BOUNDS.damage)),
    repaired: v.optional(whole(GALLEON_BOUNDS.damage)),
    burning: yesOrNo,
    exploded: yesOrNo,
    sheltered: yesOrNo,
    masked: yesOrNo,
    skill: v.optional(v.picklist(REPAIR_SKILLS)),
    cargo: v.optional(Text),
    flammable: yesOrNo,
    smuggled: yesOrNo,
  }),
  command("damageModule", { ship, module: v.optional(Id), name: v.optional(Text), damage: Formula }),
  command("refit", { ship, module: v.optional(Id), points: v.optional(whole(GALLEON_BOUNDS.hitPoints)) }),
] as const;

declare module "../../engine/command.ts" {
  interface CommandLists {
    galleon: typeof GALLEON_COMMANDS;
  }
}
