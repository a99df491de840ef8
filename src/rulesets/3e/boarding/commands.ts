import * as v from "valibot";
import { command, list, modifier } from "../../../engine/command.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { Id, PersonId, VesselId, whole } from "../../../engine/state/fields.ts";

const fighter = { ship: VesselId, who: PersonId };

export const BOARDING_COMMANDS = [
  command("beginFight", { ship: VesselId }),
  command("endFight", { ship: VesselId }),
  command("cross", {
    ship: VesselId,
    target: VesselId,
    who: list(PersonId),
    /** How many of each group named; left out, all of them. */
    hands: v.optional(whole(BOUNDS.throwers)),
    teleport: v.optional(v.boolean()),
  }),
  command("strike", {
    ...fighter,
    /** One of the person's attacks. Hands have only one. */
    attack: v.optional(Id),
    marks: list(v.strictObject(fighter)),
    distance: v.optional(whole(BOUNDS.feet)),
    modifier,
  }),
  command("ready", { ...fighter, range: v.optional(whole(BOUNDS.feet)) }),
  command("grant", fighter),

  command("takePrize", { ship: VesselId, target: VesselId }),
] as const;
