import type { Command } from "../../../engine/command.ts";
import type { Modifier, Save } from "../../../engine/dice/d20.ts";
import type { CrewRef, EventDetails } from "../../../engine/events.ts";
import {
  type BattleContext,
  type CommandContext,
  defineCommand,
  type DefineCommand,
  type Ruleset,
} from "../../../engine/ruleset.ts";
import type { Battle, Options } from "../../../engine/state/battle.ts";
import { type Fields, flag, noted, option } from "../../../engine/state/fields.ts";
import type { Feat, Person } from "../../../engine/state/person.ts";
import type { InBattle } from "../../../engine/state/vessel.ts";
import type { Family, Weapon } from "../../../engine/state/weapon.ts";
import type { Facing } from "../hexes/arcs.ts";
import { CAMPAIGN_OPTIONS } from "./campaign.ts";
import { MOVEMENT_MODES, OFF_MAP_MODES, type Peril, type RollKind } from "./constants.ts";
import { CREW_ACTION_OPTIONS } from "./crew-actions.ts";
import type { MonsterBlow } from "./monster.ts";
import type { Armoured, Ship, WeaponProfile } from "./ship.ts";

/** Whoever holds a post, named or nameless. A snapshot: changing it changes nothing. */
export interface Crewman {
  ref: CrewRef;
  /** A nameless hand's number at the post. */
  hand: number | null;
  hitPoints: number;
  armourClass: number;
  baseAttack: number;
  casterLevel: number;
  bonuses: Record<Save | keyof Person["skills"] | "dexterity" | "gunnery" | "siege" | "throw", number>;
  feats: readonly Feat[];
  tiedDown: boolean;
  fallen: boolean;
}

export interface LineOfFire {
  blockedBy: "asteroid" | "nebula" | null;
  /** What rubble adds to the target's AC. */
  cover: number;
  /** What nebula adds to a roll to hit or to spot. */
  haze: number;
}

/** A mounted weapon with its figures under the battle's ruleset, and those present to work it. */
export interface Gun {
  id: string;
  weapon: Weapon;
  profile: WeaponProfile;
  crew: Crewman[];
  /** For a monster's own attack. */
  blow?: MonsterBlow | undefined;
}

export interface Shot {
  gun: Gun;
  at: "hull" | "crew";
  /** Null for a preview with no target. */
  target: Ship | null;
  hexes: number;
}

export interface Aim {
  toHit: Modifier[];
  damage: Modifier[];
  /** The lowest natural roll that threatens, or null. */
  threat: number | null;
  /** Whether a threat needs a second roll. */
  confirms: boolean;
  /** How many times a critical hit on a person rolls its damage. */
  multiple: number;
}

/** The attacker, and the face that the defender shows it. */
export interface Assault {
  ship: Ship;
  facing: Facing;
  /** For an attack from a distance. */
  line?: LineOfFire;
}

/** What a provider of modifiers is told of a roll. */
export interface Roll {
  kind: RollKind;
  /** The roll's own modifiers, with its base bonus first. */
  base?: readonly Modifier[];
  /** Who makes it, if one person does. */
  by?: Crewman | undefined;
  /** For a weapon's attack roll. */
  shot?: Shot;
  /** The post or weapon from which it is made. */
  post?: string | undefined;
  /** Why a check or a save is made. */
  reason?: EventDetails["checks"]["reason"];
  /** What lies between the two ships. */
  line?: LineOfFire | undefined;
  /** The modifier that the GM or the player has typed. */
  situational?: number | undefined;
}

/** Adds one feature's modifiers to those gathered so far. It may also replace the first, which is the base bonus. */
export type ModifierProvider = (context: ShipContext, ship: Ship, roll: Roll, modifiers: Modifier[]) => void;

/** For a ruleset in which one ship chases another by rolls, in place of their own moves. */
export interface PursuitRules {
  /** The ship that this one is chasing, and the hexes between them where no map tells. */
  chaseOf(ship: Ship): { quarry: string; gap: number } | null;
  isFleeing(ship: Ship): boolean;
  /** Whether a pursuit makes the ship's move in this round. */
  makesMove(battle: Battle, ship: Ship): boolean;
  /** With no map, how far a fleeing ship is ahead. Infinity if it is not fleeing, or has just been caught. */
  lead(battle: Battle, ship: InBattle<Ship>): number;
  /** With no map, whether a fleeing ship has got away. */
  hasEscaped(context: ShipContext, ship: Ship): boolean;
  /** The commands by which a ship runs away, gives chase and ends either. Null if it cannot now. */
  flee(context: ShipContext, ship: Ship): Command | null;
  chase(context: ShipContext, ship: Ship, target: Ship): Command | null;
  breakOff(ship: Ship): Command;
}

/** For a ruleset in which, with no map, a piloting roll brings weapons to bear. */
export interface PilotingRules {
  /** The command that makes the roll, or null if the ship cannot now. */
  bringToBear(context: ShipContext, ship: Ship, weaponIds: string[], target: Ship | null): Command | null;
  isBorne(ship: Ship, weaponId: string, target: Ship): boolean;
  /** The face of the target that the ship's latest roll has won, if any. */
  facingWon(ship: Ship, target: Ship): Facing | null;
}

/** What the two 3e rulesets decide differently about hulls, crews and hexes. */
export interface ShipRules extends Ruleset {
  hexFeet: number;
  criticals: NonNullable<Ruleset["criticals"]>;
  /** How many of its hexes stand for one in the house rules, which are written for Classic 3e. */
  scale: number;
  /** How far from every enemy a ship must be to leave. */
  leavingHexes: number;
  /** How many rounds characters have in a ship's turn. With two, acting on another ship must be readied. */
  characterRounds: 1 | 2;

  /** Whether size, speed and facing make up a ship's defence. */
  defenceByFacing: boolean;
  /** Whether a ship saves with its helmsman's saves. */
  savesByHelmsman: boolean;

  /** The providers that may replace a roll's own modifiers, and so are asked before any other. */
  baseProviders: readonly ModifierProvider[];
  /** Its own modifiers, which are listed before those that all ship rulesets share. */
  modifiers?: ModifierProvider;

  initiative(battle: Battle, ship: Ship): { modifiers: Modifier[]; tieBreaks: Modifier[] };
  /** Runs once as each round begins, before anyone acts. */
  openRound?(context: ShipCommandContext): void;
  /** Runs as a ship's turn begins. */
  openTurn?(ship: InBattle<Ship>): void;
  /** Runs as a ship's turn ends, before it coasts. */
  closeTurn?(context: ShipCommandContext, ship: Ship): void;

  guard: "armourRating" | "armourClass";
  /** A ship's armour on this ruleset's scale is this figure less its stored 2e rating. */
  armourBase: number;
  /** The defence of a ship that lies still, where that is more than its armour. */
  defenceAtRest?(ship: Armoured): Modifier[];
  defence(battle: Battle, ship: Ship, assault?: Assault): Modifier[];
  /** The ship's own save against a spell or a hazard, or null if it has none. */
  shipSave(battle: Battle, ship: Ship, wanted?: Save): { test: Save; bonus: number } | null;
  saveAgainst(peril: Peril, ship: Ship, hullDamage: number): { test: Save | "dexterity"; dc: number };
  /** Whether the first victim of a casualty critical saves, as those nearby do. */
  everyVictimSaves: boolean;

  /** Null for one that is stowed, or has no figures under it. */
  profileOf(weapon: Weapon): WeaponProfile | null;
  maximumRange(profile: WeaponProfile): number;
  rangePenalty(profile: WeaponProfile, hexes: number): Modifier;
  /** Whether someone is trained with a family of weapons. A ruleset with no feats leaves it out. */
  isTrained?(holder: Pick<Crewman, "feats">, family: Family): boolean;
  leader(gun: Gun): Crewman | undefined;
  aim(shot: Shot, options: Options): Aim;
  loadingTurns(gun: Gun): number;
  shotsPerTurn(gun: Gun): number;

  /** Whatever a rammer must win before its attack roll. */
  closesIn?(context: ShipCommandContext, ship: Ship, target: Ship): boolean;
  /** The tonnage that a ram strikes with, if it can differ from the ship's. */
  ramTons?(ship: Ship, helmsman: Crewman | undefined): number;
  shearThreat(target: Ship): number | null;
  /** Whether lines and boarders can cross at this distance. */
  alongside(ship: Ship, other: Ship, hexes: number): boolean;

  pursuit?: PursuitRules;
  piloting?: PilotingRules;
}

export type ShipContext = BattleContext<ShipRules>;
export type ShipCommandContext = CommandContext<ShipRules>;

/** Defines a command whose rule needs a ruleset that is played with ships. */
export const shipCommand = defineCommand as DefineCommand<ShipRules>;

export const SHIP_OPTIONS = {
  movement: option("Movement", MOVEMENT_MODES, "enforce"),
  flatRamCriticals: flag(),
  heroes: noted(flag(), { house: true }),
  ...CREW_ACTION_OPTIONS,
  ...CAMPAIGN_OPTIONS,
};

/** For a ruleset that brings weapons to bear by a roll. */
export const OFF_MAP_OPTIONS = {
  offMap: noted(option("OffMap", OFF_MAP_MODES, "narrative"), { offMapOnly: true }),
};

declare module "../../../engine/state/battle.ts" {
  interface Options extends Fields<typeof SHIP_OPTIONS & typeof OFF_MAP_OPTIONS> {}
}
