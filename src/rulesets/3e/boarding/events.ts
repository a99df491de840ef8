import type { D20 } from "../../../engine/dice/d20.ts";
import type { Rolled } from "../../../engine/dice/formula.ts";
import type { CrewRef, VesselRef } from "../../../engine/events.ts";

/** A named person, or some nameless hands. */
export interface Party {
  who: CrewRef;
  count: number;
}

export interface BoardingEvents {
  fightBegan: { target: VesselRef };
  fightEnded: object;
  characterInitiative: Party & { roll: D20 };
  stepBegan: Party & { round: number };
  shipActs: object;
  crossed: { target: VesselRef; parties: Party[]; by: "rail" | "crash" | "teleport" };
  /** `attack` is null for the hands' own weapons. */
  strike: Party & { target: VesselRef; attack: string | null; marks: Party[]; opportunity: boolean };
  melee: { target: VesselRef; defence: number; blows: { roll: D20; damage: Rolled | null }[] };
  readied: Party;
  granted: Party;
  /** The mover has come within reach of a readied action. */
  waylaid: { target: VesselRef; names: string[]; stopped: boolean };
  provokes: { weapon: string };
  /** The ship's people have nobody left to fight on the target's deck, which may be their own. */
  deckWon: { target: VesselRef };
  prize: { target: VesselRef };
}
