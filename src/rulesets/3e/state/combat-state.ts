import * as v from "valibot";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import {
  type Fields,
  figure,
  flag,
  Id,
  maybe,
  PersonId,
  Text,
  VesselId,
  whole,
} from "../../../engine/state/fields.ts";
import { COMBAT_STATE_FIELDS } from "../../../engine/state/vessel.ts";
import { CREW_ACTION_FIELDS } from "./crew-actions.ts";
import { DeckMapSchema } from "./deck-map.ts";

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

/** A move so far. */
const Move = v.strictObject({
  spent: count,
  /** 1 once it has gone ahead, -1 once astern, 0 while it has not left its hex. */
  way: figure({ min: -1, max: 1, initial: 0 }),
  turnsInHex: count,
  begun: flag(),
  over: flag(),
});

/** What a ship has used up since its latest turn began. */
export const TurnSchema = v.strictObject({
  move: v.optional(Move, {}),
  /** The things that may be tried only once a turn: such as `ram`, or a condition's id. */
  tried: v.optional(v.array(Id), []),
  busyPeople: v.optional(v.array(PersonId), []),
  busyHands: count,
});

export const SHIP_COMBAT_STATE_FIELDS = {
  ...COMBAT_STATE_FIELDS,
  /** The figures that break its ties before any roll-off, compared in order. */
  tieBreaks: v.optional(v.array(whole(BOUNDS.total)), []),
  /** Ships with the same group name share one roll. */
  group: v.optional(Text, ""),
  /** The latest rounds in which its turn began and ended, so that nothing ticks twice. */
  begunRound: count,
  endedRound: count,
  halfHullRolled: flag(),
  /** Its nameless weapon crews fire unasked as its turn ends. */
  fireAtWill: flag(),
  turn: v.optional(TurnSchema, {}),
  /** The chance to answer a head-on ram that missed. */
  ramBack: maybe(v.strictObject({ target: VesselId, closing: whole(BOUNDS.count) })),
  /** Hexes to the nearest enemy at the end of its latest turn, and for how many turns that has not shrunk. */
  gap: maybe(whole(BOUNDS.count)),
  turnsClear: count,
  /** Its encounter rolls, before the size and facing of whatever it looks for. */
  watch: maybe(v.strictObject({ spot: whole(BOUNDS.total), hide: whole(BOUNDS.total) })),
  /** With no map, the hexes to its enemy when last known: at the encounter, or as a pursuit left them. */
  range: maybe(whole(BOUNDS.count)),
  /** The sides that have yet to notice it. */
  unseenBy: v.optional(v.array(Id), []),
  /** The GM had hidden it before the encounter was rolled. */
  hiddenByHand: flag(),
  /** The round that it sat out while others sprang an ambush. */
  surprisedRound: count,
  /** The SR that its ruleset adds or takes away for this round. */
  ratingBonus: figure(BOUNDS.bonus),
  /** The ship on whose turn its deck fight is played, which joined ships share; and the latest round that it hosted. */
  host: maybe(VesselId),
  foughtRound: count,
  characters: v.optional(v.array(CharacterSchema), []),
  deckMap: maybe(DeckMapSchema),
  /** The half turns of loading counted this round, by character rounds or by the ship's turn but never both. */
  loadingWork: count,
  /** The ship that it has run into and not yet moved away from. */
  fouled: maybe(VesselId),
  /** The hexes of rubble that it has entered since its last check, and its speed in the latest. */
  rubble: maybe(v.strictObject({ hexes: count, speed: count })),
  ...CREW_ACTION_FIELDS,
};

/** A ruleset with `combatStateFields` of its own adds them to these two types. */
export interface ShipTurn extends v.InferOutput<typeof TurnSchema> {}
export interface ShipCombatState extends Fields<typeof SHIP_COMBAT_STATE_FIELDS> {
  turn: ShipTurn;
}
