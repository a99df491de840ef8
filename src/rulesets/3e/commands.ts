import * as v from "valibot";
import { allowReactions, command, list, modifier } from "../../engine/command.ts";
import { SAVES } from "../../engine/dice/d20.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { AnyId, Formula, Id, PersonId, Text, VesselId, whole } from "../../engine/state/fields.ts";
import { ARCS } from "../../engine/state/weapon.ts";
import { BOARDING_COMMANDS } from "./boarding/commands.ts";
import { CAMPAIGN_COMMANDS } from "./campaign/commands.ts";
import { APPROACHES } from "./contact/tables.ts";
import { CREW_ACTIONS, HELP_FIELDS } from "./crew-actions/state.ts";
import { STEPS } from "./helm/movement.ts";
import { FACINGS } from "./hexes/arcs.ts";
import { SIGHTING_COMMANDS } from "./sighting/commands.ts";
import { CONDITION_KINDS } from "./state/constants.ts";

const ship = VesselId;
const target = VesselId;
/** The range to the target, where no map or pursuit gives it. */
const hexes = v.optional(whole(BOUNDS.hexes));

/** Range and bearing as the shooter gives them. */
export const ManualBearingSchema = v.strictObject({
  hexes: whole(BOUNDS.hexes),
  arc: v.picklist(ARCS),
  facing: v.optional(v.picklist(FACINGS)),
});

const firing = {
  ship,
  target,
  at: v.optional(v.picklist(["hull", "crew"])),
  declared: v.optional(ManualBearingSchema),
  modifier,
};
const lasting = {
  cause: v.optional(Text),
  turns: v.optional(whole(BOUNDS.turns)),
  days: v.optional(whole(BOUNDS.turns)),
};

export const SHIP_COMMANDS = [
  command("group", { ships: list(VesselId), name: Text }),
  command("passTime", { ship }),
  command("fire", { ...firing, weapon: Id, person: v.optional(PersonId) }),
  command("volley", firing),
  command("fireAtWill", { ship, on: v.boolean() }),
  command("reload", { ship, weapon: Id }),
  command("unload", { ship, weapon: Id }),
  command("steer", { ship, steps: list(v.picklist(STEPS)) }),
  command("sail", { ship, to: v.strictObject({ q: whole(BOUNDS.coordinate), r: whole(BOUNDS.coordinate) }) }),
  command("throttle", { ship, speed: whole(BOUNDS.speed) }),
  command("ram", {
    ship,
    target,
    shear: v.optional(v.boolean()),
    approach: v.optional(v.picklist(APPROACHES)),
    hexes,
    modifier,
    allowReactions,
  }),
  command("collide", { ship, target, closing: v.optional(whole(BOUNDS.closing)) }),
  command("grapple", { ship, target, throwers: v.optional(whole(BOUNDS.throwers)), hexes }),
  command("cutLines", { ship, condition: Id }),
  command("harm", {
    /** Where it comes from; a hazard comes from nowhere. */
    ship: v.optional(VesselId),
    target,
    person: v.optional(PersonId),
    name: Text,
    damage: Formula,
    attack: modifier,
    /** With neither a DC nor a spell level, there is no save. */
    dc: v.optional(whole(BOUNDS.dc)),
    /** Which of the helmsman's saves, where the ship uses his. */
    save: v.optional(v.picklist(SAVES)),
    spellLevel: v.optional(whole(BOUNDS.spellLevel)),
    range: v.optional(whole(BOUNDS.feet)),
    distance: v.optional(whole(BOUNDS.feet)),
    fire: v.optional(v.boolean()),
    part: v.optional(Id),
    /** How many people on deck it also catches. */
    marks: v.optional(whole(BOUNDS.marks)),
  }),
  command("mend", { ship, condition: Id }),

  command("addCondition", {
    ship,
    kind: v.picklist(CONDITION_KINDS),
    subject: v.optional(AnyId),
    ...lasting,
  }),
  command("editCondition", { ship, condition: Id, ...lasting }),
  command("clearCondition", { ship, condition: Id }),
  command("crewAction", {
    ship,
    who: PersonId,
    action: v.picklist(CREW_ACTIONS),
    post: v.optional(Id),
    target: v.optional(VesselId),
    modifier,
  }),
  command("help", {
    ship,
    ...HELP_FIELDS,
    turns: v.optional(HELP_FIELDS.turns),
    target: v.optional(VesselId),
  }),
  command("ruleOnHelp", { ship, who: PersonId, allow: v.boolean() }),
  ...BOARDING_COMMANDS,
  ...SIGHTING_COMMANDS,
  ...CAMPAIGN_COMMANDS,
] as const;

declare module "../../engine/command.ts" {
  interface CommandLists {
    ships: typeof SHIP_COMMANDS;
  }
}

declare module "../../engine/autopilot.ts" {
  interface AutopilotOrder {
    /** The range and bearing to use where no map gives them. */
    declared?: v.InferOutput<typeof ManualBearingSchema> | undefined;
  }
}
