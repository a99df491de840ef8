// What the encounter builder asks of a ruleset. For one that gives none of it, vessels are told apart by their weapons.
import type { BattleFile } from "./battle-file.ts";
import type { Dice } from "./dice/dice.ts";
import type { Position } from "./hex.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Vessel } from "./state/vessel.ts";

export interface EncounterRules<Rules extends Ruleset = Ruleset, Kind extends Vessel = Vessel> {
  /** The grades of crew that an enemy may have, each with what it adds to the logarithm of its strength. */
  grades: Record<string, number>;
  withGrade(vessel: Kind, grade: string): Kind;
  isCreature(vessel: Kind): boolean;
  isPeaceful(vessel: Kind): boolean;
  /** A guess at the damage that it deals in a turn. */
  firepower(rules: Rules, vessel: Kind): number;
  /** Puts a copy that was taken from a battle in order for a new one. */
  rest(vessel: Kind): void;
  /** The kinds of terrain that can be scattered between the sides. */
  fields: readonly string[];
  /** Puts a party and its terrain on the map, and gives the places of as many enemies. */
  place(rules: Rules, party: BattleFile, field: string | null, enemies: number, dice: Dice): Position[];
}
