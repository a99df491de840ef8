import type { CommandContext } from "../../engine/context.ts";
import type { Modifier, Save } from "../../engine/dice/d20.ts";
import type { Battle, Options } from "../../engine/state/battle.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import type { Command, CommandOf } from "./commands.ts";
import type { Crewman } from "./crew/crewman.ts";
import type { CriticalTable, Peril } from "./damage/criticals.ts";
import type { AttackRoll } from "./events.ts";
import type { WeaponProfile } from "./gunnery/guns.ts";
import type { Facing } from "./hexes/arcs.ts";
import type { VesselKind } from "./state/constants.ts";
import type { Ship } from "./state/ship.ts";

export type CommandRules = {
  [Type in Command["type"]]?: (context: CommandContext, command: CommandOf<Type>) => void;
};

/** All that differs between rulesets. Shared code asks this, and never the ruleset's name. */
export interface Ruleset {
  vessels: VesselKind;
  turnSeconds: number;
  /** Null for a ruleset that uses no map. */
  hexFeet: number | null;
  /** The commands that it knows. Views offer a control only where there is a ruling for it. */
  commands: CommandRules;
  /** Runs after every ruling, for what follows from any change. */
  afterRuling?(context: CommandContext): void;
}

/** A mounted weapon with its figures under the battle's ruleset, and those present to work it. */
export interface Gun {
  id: string;
  weapon: Weapon;
  profile: WeaponProfile;
  crew: Crewman[];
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
}

/** What the two 3e rulesets decide differently about hulls, crews and hexes. */
export interface ShipRules extends Ruleset {
  hexFeet: number;
  /** How far from every enemy a ship must be to leave. */
  leavingHexes: number;
  /** How many rounds characters have in a ship's turn. With two, acting on another ship must be readied. */
  characterRounds: 1 | 2;
  /** Whether the heavy weapon and ramming feats apply. */
  feats: boolean;
  /** Whether size, speed and facing make up a ship's defence, and weapons are borne by piloting off the map. */
  seamanship: boolean;

  initiative(battle: Battle, ship: Ship): { modifiers: Modifier[]; tieBreaks: Modifier[] };
  /** Runs once as each round begins, before anyone acts. */
  openRound?(context: CommandContext): void;
  /** Runs as a ship's turn ends, before it coasts. */
  closeTurn?(context: CommandContext, ship: Ship): void;

  guard: AttackRoll["guard"];
  defence(battle: Battle, ship: Ship, assault?: Assault): Modifier[];
  /** The ship's own save against a spell or a hazard, or null if it has none. */
  shipSave(battle: Battle, ship: Ship, wanted?: Save): { test: Save; bonus: number } | null;
  criticalTable: CriticalTable;
  trial(peril: Peril, ship: Ship, hullDamage: number): { test: Save | "dexterity"; dc: number };
  /** Whether the first victim of a casualty critical saves, as those nearby do. */
  everyVictimSaves: boolean;

  profileOf(weapon: Weapon): WeaponProfile | null;
  maximumRange(profile: WeaponProfile): number;
  rangePenalty(profile: WeaponProfile, hexes: number): Modifier;
  leader(gun: Gun): Crewman | undefined;
  aim(shot: Shot, options: Options): Aim;
  loadingTurns(gun: Gun): number;
  shotsPerTurn(gun: Gun): number;

  /** Whatever a rammer must win before its attack roll. */
  closesIn?(context: CommandContext, ship: Ship, target: Ship): boolean;
  shearThreat(target: Ship): number | null;
  /** Whether lines and boarders can cross at this distance. */
  alongside(ship: Ship, other: Ship, hexes: number): boolean;
}
