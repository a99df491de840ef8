import * as v from "valibot";
import { SAVES } from "../../../engine/dice/d20.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { figure, flag, Formula, Id, maybe, Text, whole } from "../../../engine/state/fields.ts";

const count = figure(BOUNDS.count);

/** A blade, a bow or a damaging spell. */
export const AttackSchema = v.strictObject({
  name: Text,
  damage: Formula,
  /** Null for one that cannot miss. */
  bonus: maybe(whole(BOUNDS.bonus)),
  /** The DC of a save for half, or null for no save. */
  dc: maybe(whole(BOUNDS.dc)),
  save: v.optional(v.picklist(SAVES), "reflex"),
  /** In feet; 0 is hand to hand. */
  range: figure(BOUNDS.feet),
  /** How many people it strikes. */
  marks: figure(BOUNDS.marks),
  fire: flag(),
});

/** What a battle keeps of one named person or one group of hands. */
export const CharacterSchema = v.strictObject({
  who: Id,
  /** Null outside a deck fight, where the simple rules apply. */
  initiative: maybe(whole(BOUNDS.total)),
  /** The latest character round that it took, counted through the battle, so that nobody acts twice in one. */
  lastRound: count,
  acted: flag(),
  moved: flag(),
  tookOpportunity: flag(),
  /** It has left its post to act, until its next round. */
  offPost: flag(),
  /** The reach in feet of the ship action that it has readied. */
  ready: maybe(whole(BOUNDS.feet)),
  /** The ship round of its latest readied action, whether its next round pays for it, and whether this one does. */
  releasedRound: count,
  owesRound: flag(),
  moveOnly: flag(),
  /** Extra actions from the GM, good at any moment. */
  granted: count,
});

export type PersonalAttack = v.InferOutput<typeof AttackSchema>;
export type Character = v.InferOutput<typeof CharacterSchema>;

/** A person by id, or a post's nameless hands as `post:` and its id, with the ship that they belong to. */
export interface FighterRef {
  ship: string;
  who: string;
}

/** Whose moment it is within a ship's turn. */
export interface CharacterStep extends FighterRef {
  round: number;
}
