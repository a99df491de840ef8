// What the encounter builder asks of a ruleset. For one that gives none of it, vessels are told apart by their weapons.
import type { BattleFile } from "./battle-file.ts";
import type { Dice } from "./dice/dice.ts";
import type { Position } from "./hex.ts";
import type { BattleContext, Ruleset } from "./ruleset.ts";
import type { Vessel } from "./state/vessel.ts";

/** Gives the name and picture of a kind of trade goods. */
export type GoodsLooks = (kind: string) => { name: string; img: string };

export interface EncounterRules<Rules extends Ruleset = Ruleset, Kind extends Vessel = Vessel> {
  /** The grades of crew that an enemy may have. */
  grades: readonly string[];
  /** Whether the builder may choose its grade. */
  isGraded(vessel: Kind): boolean;
  withGrade(vessel: Kind, grade: string): Kind;
  isCreature(vessel: Kind): boolean;
  isPeaceful(vessel: Kind): boolean;
  /** A guess at its worth in a battle, as a figure that adds up over a fleet. */
  strength(context: BattleContext<Rules>, vessel: Kind): number;
  /** Puts a copy that was taken from a battle in order for a new one. */
  rest(vessel: Kind): void;
  /** Makes a copy of one of the world's vessels as good as new, with none of the original's goods. */
  renew(rules: Rules, vessel: Kind): void;
  /** A copy with the purse and cargo that its captors will find. */
  withPlunder?(vessel: Kind, dice: Dice, looksOf: GoodsLooks): Kind;
  /** The kinds of terrain that can be scattered between the sides. */
  fields: readonly string[];
  /** Puts a party and its terrain on the map, and gives the places of as many enemies. */
  place(rules: Rules, party: BattleFile, field: string | null, enemies: number, dice: Dice): Position[];
}
