import * as v from "valibot";
import { BOUNDS } from "./bounds.ts";
import { figure, flag, Id, Text, whole } from "./figures.ts";

const count = figure(BOUNDS.count);

const Move = v.strictObject({
  spent: count,
  way: figure({ min: -1, max: 1, initial: 0 }),
  turnsInHex: count,
  begun: flag(),
  over: flag(),
});

/** What a ship has used up since its latest turn began. */
const Turn = v.strictObject({
  move: v.optional(Move, {}),
  /** The things that may be tried only once a turn: `ram`, `grapple`, or a condition's id. */
  tried: v.optional(v.array(Id), []),
  busyPeople: v.optional(v.array(Id), []),
  busyHands: count,
});

/** A ship's place in a battle: all that is forgotten when the battle ends. */
export const SlotSchema = v.strictObject({
  initiative: v.optional(v.nullable(v.number()), null),
  /** The d20s that broke its ties, compared in order. */
  rollOff: v.optional(v.array(whole(BOUNDS.face)), []),
  /** Ships with the same group name share one roll. */
  group: v.optional(Text, ""),
  defeated: flag(),
  /** The latest rounds in which its turn began and ended, so that nothing ticks twice. */
  begunRound: count,
  endedRound: count,
  halfHullRolled: flag(),
  turn: v.optional(Turn, {}),
  /** The chance to answer a head-on ram that missed. */
  ramBack: v.optional(v.nullable(v.strictObject({ target: Id, closing: whole(BOUNDS.count) })), null),
  /** Hexes to the nearest enemy at the end of its latest turn, and for how many turns that has not shrunk. */
  gap: v.optional(v.nullable(whole(BOUNDS.count)), null),
  turnsClear: count,
});

export type Slot = v.InferOutput<typeof SlotSchema>;
