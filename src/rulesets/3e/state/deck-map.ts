// What a battle keeps of a deck fight that is played on a map, where a game system runs the characters' rounds.
import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { figure, flag, Id, maybe, PersonId, VesselId } from "../../../engine/state/fields.ts";

/** The nameless hands that one token stands for. */
const SquadSchema = v.strictObject({
  /** The token, which the battle reads as a person. */
  who: PersonId,
  /** How many hands it has when it is whole. */
  size: figure(BOUNDS.count),
  /** Its hands, by their posts. A squad that is down keeps the list, in case its token is healed. */
  shares: v.array(v.strictObject({ post: Id, hands: figure(BOUNDS.count) })),
  down: flag(),
  /** The deck that it stands on, if that is not its own ship's. */
  aboard: maybe(VesselId),
});
export type Squad = v.InferOutput<typeof SquadSchema>;

/** A token that fights in place of a named person who cannot be put on the map, such as a token of another scene. */
export const DoubleSchema = v.strictObject({ who: PersonId, of: PersonId });

/** One ship's part in the fight. All the ships on one map have the same `id`, `rounds` and `still`. */
export const DeckMapSchema = v.strictObject({
  id: Id,
  /** How many of the game system's rounds are over. */
  rounds: figure(BOUNDS.count),
  /** The GM holds the ships still. */
  still: flag(),
  squads: v.array(SquadSchema),
  doubles: v.array(DoubleSchema),
  /** The named people who have walked to another deck, with the posts that they left. */
  left: v.array(v.strictObject({ who: PersonId, post: Id })),
});
export type DeckMap = v.InferOutput<typeof DeckMapSchema>;

/** Stands in a step's `who` for a whole round on a map. Its `round` is 0 if it only holds the ships still. */
export const WHOLE_DECK = "map:deck";

export function isMapStep(step: { who: string } | null): boolean {
  return step?.who === WHOLE_DECK;
}

export function handsOf({ shares }: Pick<Squad, "shares">): number {
  return shares.reduce((sum, { hands }) => sum + hands, 0);
}

/** The tokens that a ship has on a map, besides its named crew. */
export function standInsOf(map: DeckMap | null | undefined): string[] {
  return map ? [...map.squads, ...map.doubles].map(({ who }) => who) : [];
}

declare module "../../../engine/state/battle.ts" {
  interface World {
    /** Whether boardings wait to be played on a map. */
    deckMaps?: boolean;
  }
}
