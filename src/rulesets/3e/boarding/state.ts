import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { figure, flag, maybe, PersonId, whole } from "../../../engine/state/fields.ts";

const count = figure(BOUNDS.count);

/** What a battle keeps of one named person or one group of hands. */
export const CharacterSchema = v.strictObject({
  who: PersonId,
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
export type Character = v.InferOutput<typeof CharacterSchema>;

/** A person by id, or a post's nameless hands as `post:` and its id, with the ship that they belong to. */
export interface FighterRef {
  ship: string;
  who: string;
}
