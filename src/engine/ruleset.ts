// What a ruleset gives the engine. Shared code asks these, and never a ruleset's name.
import type * as v from "valibot";
import {
  type Command,
  type CommandOf,
  type CommandSchema,
  commandSchema,
  type CommandTraits,
} from "./command.ts";
import type { Modifier } from "./dice/d20.ts";
import type { Dice } from "./dice/dice.ts";
import type { BattleEvent } from "./events.ts";
import type { Refusal } from "./refusal.ts";
import type { Battle, VesselKey } from "./state/battle.ts";
import type { CriticalTable } from "./state/critical-table.ts";
import type { MoraleCause, Vessel } from "./state/vessel.ts";
import type { Weapon } from "./state/weapon.ts";
import type { Viewer } from "./viewer.ts";

/** A battle under its rules, as someone sees it: all that a question needs. */
export interface BattleContext<Rules extends Ruleset = Ruleset> {
  battle: Battle;
  rules: Rules;
  viewer: Viewer;
  /** Present when the GM overrides the rules: the refusals that have been set aside. */
  waived?: Refusal[] | undefined;
}

/** A command being resolved. `battle` is a draft, to be changed in place. */
export interface CommandContext<Rules extends Ruleset = Ruleset> extends BattleContext<Rules> {
  dice: Dice;
  events: BattleEvent[];
}

/** A weapon has figures for every ruleset, so only the registry knows its schema. */
type WeaponSchema = v.GenericSchema<unknown, Weapon>;

/** A command: the fields that it takes, and the rule that carries it out. */
export interface CommandDefinition<Schema extends v.GenericSchema = v.GenericSchema> extends CommandTraits {
  type: string;
  schema(weapon: WeaponSchema): Schema;
  apply(context: CommandContext, command: v.InferOutput<Schema>): void;
}

export type DefineCommand<Rules extends Ruleset> = <
  const Type extends string,
  const Fields extends v.ObjectEntries,
>(
  type: Type,
  fields: Fields | ((weapon: WeaponSchema) => Fields),
  apply: (context: CommandContext<Rules>, command: v.InferOutput<CommandSchema<Type, Fields>>) => void,
  traits?: CommandTraits,
) => CommandDefinition<CommandSchema<Type, Fields>>;

export const defineCommand: DefineCommand<Ruleset> = (type, fields, apply, traits) => ({
  type,
  schema: (weapon) => commandSchema(type, typeof fields === "function" ? fields(weapon) : fields),
  apply,
  ...traits,
});

/** Keys the definitions in some lists by their types. */
export function commandsIn(...lists: Record<string, CommandDefinition>[]): Record<string, CommandDefinition> {
  return Object.fromEntries(lists.flatMap((list) => Object.values(list)).map((one) => [one.type, one]));
}

/** The commands that every ruleset has and carries out in its own way. `shared-commands.ts` keeps some to the GM. */
export interface TurnRules {
  rollInitiative(context: CommandContext, command: CommandOf<"rollInitiative">): void;
  start(context: CommandContext): void;
  endTurn(context: CommandContext, command: CommandOf<"endTurn">): void;
  endRound(context: CommandContext): void;
  stepBack(context: CommandContext, command: CommandOf<"stepBack">): void;
  resume(context: CommandContext): void;
  leave(context: CommandContext, command: CommandOf<"leave">): void;
  standDown(context: CommandContext, command: CommandOf<"standDown">): void;
}

export interface Ruleset {
  /** Stored in battles, and the key of its weapon profile. */
  id: string;
  vessel: VesselKind;
  turnSeconds: number;
  /** Null for a ruleset that uses no map. */
  hexFeet: number | null;
  /** The fields that a weapon has under it. */
  weaponProfile: v.ObjectEntries;
  /** The fields that it adds to the combat state of its kind of vessel. */
  combatStateFields?: v.ObjectEntries;
  /** Its options: those that the GM sets for the world, and those set for each battle. */
  worldOptions?: v.ObjectEntries;
  battleOptions?: v.ObjectEntries;
  /** The fields that it adds to an order to the autopilot. */
  autopilotFields?: v.ObjectEntries;
  /** Its critical table, which the GM may replace with another of these effects. */
  criticals?: { table: CriticalTable; effects: readonly string[] };
  /** Its own commands, by type. */
  commands: Record<string, CommandDefinition>;
  turns: TurnRules;
  /** Runs after every command, for what follows from any change. */
  afterCommand?(context: CommandContext): void;
  /** Ends whatever ties a vessel to a vessel, a weapon or a person that is gone, or to a turn that is over. */
  castOff?(context: CommandContext, vessel: Vessel): void;
}

export interface VesselStatus {
  /** Wrecked or disabled. */
  lost: boolean;
  /** Hull points, or whatever stands for them. */
  strength: number;
  casualties: number;
}

/** What a host knows of a vessel, beyond its stored figures. */
export interface Circumstances {
  /** Null off a hex map. */
  position: { q: number; r: number; heading: number } | null;
  /** Whether a player owns it or serves on it. */
  played: boolean;
  /** Whom players speak for: named crew, and the vessel itself if one of its owners has nobody aboard. */
  players(): string[];
}

/** What morale needs to know of a kind of vessel. */
export interface MoraleRules<Kind extends Vessel = Vessel> {
  /** All that shakes its crew as things stand, but for the losses of its side. */
  causes(battle: Battle, vessel: Kind): MoraleCause[];
  /** Uses up any bonus that is for one check only. */
  modifiers(context: BattleContext, vessel: Kind): Modifier[];
  canOutrun(battle: Battle, vessel: Kind): boolean;
}

/** A kind of vessel. Several rulesets may be played with one. */
export interface VesselKind<Kind extends Vessel = Vessel, Rules extends Ruleset = Ruleset> {
  /** Its collection in a battle. */
  key: VesselKey;
  /** The name of one, which is also its type of document. */
  type: string;
  /** The figures that are stored with it. */
  fields: v.ObjectEntries;
  /** The fields that a battle file gives, and that a host works out in `assemble`. */
  assembledFields: v.ObjectEntries;
  combatStateFields: v.ObjectEntries;
  /** What it is built of, if anything: documents of this type, which are keyed by id under `key`. */
  components?: { key: string; type: string; fields: v.ObjectEntries };
  /** The gauge that its token's bar shows. */
  bar?: string;
  /** The figures of a new one. */
  blank?: object;
  /** The figures that only the GM changes in mid-battle, along with its weapons and components. */
  lockedInBattle?: { fields: readonly string[]; refusal(name: string): Refusal };
  /** The figures that its earlier cards are drawn from, so that they are drawn again when one changes. */
  cardFields?: readonly string[];
  limits: { inFile: number; weapons: number };
  assemble(stored: Kind, circumstances: Circumstances): Kind;

  /** Why one in a battle file cannot be played, or null. */
  fileRefusal?(vessel: Kind): Refusal | null;
  /** The rules that it breaks, though it can be played. */
  warnings?(vessel: Kind): Refusal[];
  /** Whether it is wrecked or disabled. */
  isLost(vessel: Kind): boolean;
  status(battle: Battle, vessel: Kind): VesselStatus;
  /** Whether a player owns it or serves on it. */
  isPlayed(vessel: Kind): boolean;
  /** The named people who command it, and so give orders to its nameless crew. */
  commanders(battle: Battle, vessel: Kind): string[];
  /** The people who fight for it on a map and are at none of its posts. A host reads them along with its crew. */
  standIns?(vessel: Kind): string[];
  /** Whether its stored figures mark it as a prize, taken or kept. */
  isPrize?(stored: Partial<Kind>): boolean;
  /** Whether it has a prize crew aboard, and has not been taken again since. */
  isKept?(vessel: Kind): boolean;
  /** The command that the world's clock has made due, out of a battle. */
  commandDueAt?(vessel: Kind, worldTime: number): Command | null;
  morale: MoraleRules<Kind>;
  /** Why it can never surrender. */
  surrenderRefusal?(vessel: Kind): Refusal | null;
  /** Takes the way off one that surrenders, and ends its hiding. */
  stop?(vessel: Kind): void;

  postIds(vessel: Kind): string[];
  postOf(vessel: Kind, personId: string): string | undefined;
  /** Seats someone, or with null puts them ashore. */
  seat(vessel: Kind, personId: string, postId: string | null, rules: Rules): void;
  /** Gives hands the posts of those who are `leaving`, and of the `missing`, who stay listed. */
  handOver(vessel: Kind, leaving: readonly string[], missing: readonly string[], rules: Rules): void;
  /** Sends away the hand who stood in for someone who is back. */
  releaseStandIn?(vessel: Kind, personId: string, rules: Rules): void;
  /** Whether nobody stands in for a missing helmsman. */
  lacksStandIn?(vessel: Kind): boolean;
}
