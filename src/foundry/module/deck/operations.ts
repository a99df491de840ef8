// What the referee can be asked to do about a deck fight. The plans are downloaded when the first is needed.
import * as v from "valibot";
import { isRefusal } from "../../../engine/refusal.ts";
import { Id } from "../../../engine/state/fields.ts";
import { download } from "../../download.ts";
import { operation } from "../../referee/operation.ts";
import { BEGIN_FIELDS, END_FIELDS } from "./inputs.ts";

export const BEGIN_DECK_FIGHT = operation("beginDeckFight", BEGIN_FIELDS, async (input, dice) => {
  const script = await download(() => import("./beginning.ts"));
  return isRefusal(script) ? script : script.planBeginning(input, dice);
});

/** Brings a battle up to date with one of its fights. `round` only tells one request from the last. */
export const FOLLOW_DECK_FIGHT = operation(
  "followDeckFight",
  { fight: Id, round: v.number() },
  async ({ fight }, dice) => {
    const script = await download(() => import("./following.ts"));
    return isRefusal(script) ? script : script.planFollowing(fight, dice);
  },
);

export const END_DECK_FIGHT = operation("endDeckFight", END_FIELDS, async (input, dice) => {
  const script = await download(() => import("./following.ts"));
  return isRefusal(script) ? script : script.planEnding(input, dice);
});
