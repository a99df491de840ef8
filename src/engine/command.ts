import * as v from "valibot";
import { PURPOSES } from "./dice/dice.ts";
import { BOUNDS } from "./state/bounds.ts";
import { PersonId, Text, VesselId, whole } from "./state/fields.ts";
import { OpeningSchema, STANCES } from "./state/vessel.ts";

const LONGEST_LIST = 1000;

export function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(LONGEST_LIST)) as v.GenericSchema<v.InferOutput<Item>[]>;
}

/** Faces rolled by hand, used in order for their purpose before any die is rolled. */
const dice = v.optional(v.record(v.picklist(PURPOSES), v.optional(list(whole(BOUNDS.face)))));

/** The GM's word that it is to be done although the rules refuse it. */
const override = v.optional(v.boolean());

export function command<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.StrictObjectSchema<
  {
    type: v.LiteralSchema<Type, undefined>;
    dice: typeof dice;
    override: typeof override;
  } & Entries,
  undefined
> {
  return v.strictObject({ type: v.literal(type), dice, override, ...entries });
}

export const modifier = v.optional(whole(BOUNDS.bonus));

/** A documented field, which is accepted and has no effect: a move always pauses for an enemy's fire. */
export const allowReactions = v.optional(v.boolean());

/** What every command's schema has in common. */
export type CommandSchema = v.StrictObjectSchema<
  { type: v.LiteralSchema<string, undefined> } & v.ObjectEntries,
  undefined
>;

export const FATES = ["standing", "lost", "fled", "surrendered", "taken"] as const;

/** How a battle ended. A host forgets that along with its turn order, so the command carries it. */
export const EndingSchema = v.strictObject({
  rounds: whole(BOUNDS.count),
  ships: list(
    v.strictObject({
      ship: VesselId,
      side: Text,
      fate: v.picklist(FATES),
      opening: v.nullable(OpeningSchema),
    }),
  ),
});

/** The commands that every ruleset has, though each carries them out in its own way. */
export const COMMON_COMMANDS = [
  command("rollInitiative", { ships: list(VesselId) }),
  command("resetInitiative", {}),
  command("start", {}),
  command("endTurn", { ship: v.optional(VesselId), who: v.optional(PersonId), allowReactions }),
  command("endRound", {}),
  command("stepBack", { wholeRound: v.optional(v.boolean()) }),
  command("resume", {}),
  command("delegate", { ship: VesselId, on: v.boolean(), wholeSide: v.optional(v.boolean()) }),
  command("stance", { ship: VesselId, stance: v.picklist(STANCES), target: v.optional(VesselId) }),
  command("surrender", { ship: VesselId }),
  command("leave", { ship: VesselId }),
  command("castOff", { ship: VesselId }),
  command("standDown", { ships: list(VesselId), ending: v.optional(EndingSchema) }),
] as const;

/** Lists of command schemas. Each ruleset adds its own. */
export interface CommandLists {
  common: typeof COMMON_COMMANDS;
}

export type Command = v.InferOutput<CommandLists[keyof CommandLists][number]>;

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
