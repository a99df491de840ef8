// What a ruleset gives the engine. Shared code asks these, and never a ruleset's name.
import type * as v from "valibot";
import type { Command, CommandOf, CommandSchema } from "./command.ts";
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

/** Declared as a method, so that a ruleset's rules may ask for its own type of context. */
interface CommandRule<Rules extends Ruleset, Type extends Command["type"]> {
  apply(context: CommandContext<Rules>, command: CommandOf<Type>): void;
}

export type CommandRules<Rules extends Ruleset = Ruleset> = {
  [Type in Command["type"]]?: CommandRule<Rules, Type>["apply"];
};

/** How a ruleset carries commands out. Only a referee needs this, so it is kept out of the script that loads at the start. */
export interface Rulings {
  commands: CommandRules;
  /** Runs after every command, for what follows from any change. */
  afterCommand?(context: CommandContext): void;
  /** Ends whatever ties a vessel to a vessel, a weapon or a person that is gone, or to a turn that is over. */
  castOff?(context: CommandContext, vessel: Vessel): void;
}

/** A battle on which commands can be carried out. */
export type PlayableContext = BattleContext<Ruleset & Rulings>;

export interface Ruleset {
  /** Stored in battles, and the key of its weapon profile. */
  id: string;
  vessel: VesselKind;
  turnSeconds: number;
  /** Null for a ruleset that uses no map. */
  hexFeet: number | null;
  /** The fields that a weapon has under it. */
  weaponProfile: v.ObjectEntries;
  /** Its options: those that the GM sets for the world, and those set for each battle. */
  worldOptions?: v.ObjectEntries;
  battleOptions?: v.ObjectEntries;
  /** Its critical table, which the GM may replace with another of these effects. */
  criticals?: { table: CriticalTable; effects: readonly string[] };
  /** The schemas of its commands, other than the common ones. */
  commandSchemas: readonly CommandSchema[];
  /** The schemas of those that carry a whole weapon, which has figures for every ruleset. */
  weaponCommandSchemas?: (weapon: v.GenericSchema<unknown, Weapon>) => readonly CommandSchema[];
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
  modifiers(battle: Battle, vessel: Kind): Modifier[];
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
  morale: MoraleRules<Kind>;
  /** Why it can never surrender. */
  surrenderRefusal?(vessel: Kind): Refusal | null;
  /** Takes the way off one that surrenders. */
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
