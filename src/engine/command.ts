import * as v from "valibot";
import { PURPOSES } from "./dice/dice.ts";
import { BOUNDS } from "./state/bounds.ts";
import { Text, VesselId, whole } from "./state/fields.ts";
import { OpeningSchema } from "./state/vessel.ts";

const LONGEST_LIST = 1000;

export function list<Item extends v.GenericSchema>(item: Item): v.GenericSchema<v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(LONGEST_LIST)) as v.GenericSchema<v.InferOutput<Item>[]>;
}

/** Faces rolled by hand, used in order for their purpose before any die is rolled. */
const dice = v.optional(v.record(v.picklist(PURPOSES), v.optional(list(whole(BOUNDS.face)))));

/** The GM's word that it is to be done although the rules refuse it. */
const override = v.optional(v.boolean());

export function commandSchema<Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): CommandSchema<Type, Entries> {
  return v.strictObject({ type: v.literal(type), dice, override, ...entries });
}

export type CommandSchema<
  Type extends string = string,
  Entries extends v.ObjectEntries = v.ObjectEntries,
> = v.StrictObjectSchema<
  { type: v.LiteralSchema<Type, undefined>; dice: typeof dice; override: typeof override } & Entries,
  undefined
>;

export const modifier = v.optional(whole(BOUNDS.bonus));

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

/** What shared code needs to know about a command, so that it never tests a command's name. */
export interface CommandTraits {
  /** It only moves a vessel. The player who sent it may undo it until anything else happens. */
  isMove?: true;
  /** Sending it twice in quick succession means it twice. Any other command is taken for a double click. */
  addsUp?: true;
  /** It edits a sheet, so it is allowed while the game is paused. */
  isEdit?: true;
  /** It takes from one vessel and gives to another, so it can be undone only while both exist. */
  isExchange?: true;
  /** Its target changes owners, so it can be undone only until a later action concerns that vessel. */
  takesTarget?: true;
  /** It sends people aboard its target. The forecast counts the vessels that are boarded. */
  boardsTarget?: true;
  /** Its `rolled` may hold the results of dice that were rolled elsewhere, which count as typed by hand. */
  takesRolls?: true;
  /** It needs the list of the weapons that are for sale. */
  needsStock?: true;
  /** It moves the game system's Items or coin, so it can be undone only while the character still has what they got. */
  movesBelongings?: true;
  /** It only adds gold to a purse or takes gold from it, so payments can be undone in any order. */
  isPayment?: true;
  /** It takes vessels out of their battle, and resets all that lasts only for a battle. */
  endsBattle?: true;
  /** It goes to the battle that the tracker shows, though it may name a vessel. */
  followsTracker?: true;
  /** It moves the turn marker back and undoes nothing. */
  movesMarkerBack?: true;
}

/** Lists of command definitions, each an object such as a module. Each ruleset adds its own. */
export interface CommandLists {}

type Defined = {
  [List in keyof CommandLists]: CommandLists[List][keyof CommandLists[List]];
}[keyof CommandLists];

export type Command = v.InferOutput<ReturnType<Defined["schema"]>>;

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
