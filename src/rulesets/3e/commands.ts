import * as v from "valibot";
import { command, list, modifier } from "../../engine/command.ts";
import { SAVES } from "../../engine/dice/d20.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { Formula, Id, Text, whole } from "../../engine/state/fields.ts";
import { GALLEON_COMMANDS } from "../galleon/commands.ts";
import { SKILL_COMMANDS } from "../skill-based/commands.ts";
import { BOARDING_COMMANDS } from "./boarding/commands.ts";
import { APPROACHES } from "./contact/tables.ts";
import { STEPS } from "./helm/movement.ts";
import { ARCS, FACINGS } from "./hexes/arcs.ts";
import { CONDITION_KINDS } from "./state/constants.ts";

const ship = Id;
const target = Id;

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

/** Everything that can be asked of a battle, whether by a click, a macro or a battle file. */
export const CommandSchema = v.variant("type", [
  command("rollInitiative", { ships: list(Id) }),
  command("resetInitiative", {}),
  command("group", { ships: list(Id), name: Text }),
  command("start", {}),
  command("endTurn", { ship: v.optional(Id), who: v.optional(Id) }),
  command("endRound", {}),
  command("stepBack", { wholeRound: v.optional(v.boolean()) }),
  command("resume", {}),
  command("delegate", { ship, on: v.boolean() }),
  command("standDown", { ships: list(Id) }),
  command("passTime", { ship }),
  command("fire", { ...firing, weapon: Id, person: v.optional(Id) }),
  command("volley", firing),
  command("reload", { ship, weapon: Id }),
  command("unload", { ship, weapon: Id }),
  command("steer", { ship, steps: list(v.picklist(STEPS)) }),
  command("sail", { ship, to: v.strictObject({ q: whole(BOUNDS.coordinate), r: whole(BOUNDS.coordinate) }) }),
  command("throttle", { ship, speed: whole(BOUNDS.speed) }),
  command("leave", { ship }),
  command("ram", {
    ship,
    target,
    shear: v.optional(v.boolean()),
    approach: v.optional(v.picklist(APPROACHES)),
    modifier,
  }),
  command("collide", { ship, target, closing: v.optional(whole(BOUNDS.closing)) }),
  command("grapple", { ship, target, throwers: v.optional(whole(BOUNDS.throwers)) }),
  command("cutLines", { ship, condition: Id }),
  command("harm", {
    target,
    /** Where it comes from; a hazard comes from nowhere. */
    ship: v.optional(Id),
    person: v.optional(Id),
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
  }),
  command("mend", { ship, condition: Id }),
  command("dock", { ship, points: v.optional(whole(BOUNDS.hull)) }),
  command("addCondition", { ship, kind: v.picklist(CONDITION_KINDS), subject: v.optional(Id), ...lasting }),
  command("editCondition", { ship, condition: Id, ...lasting }),
  command("clearCondition", { ship, condition: Id }),
  ...SKILL_COMMANDS,
  ...BOARDING_COMMANDS,
  ...GALLEON_COMMANDS,
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
