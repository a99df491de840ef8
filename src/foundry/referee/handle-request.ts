import { isRefusal, refusal } from "../../engine/refusal.ts";
import { validate } from "../../engine/validate.ts";
import type { Answer } from "../../ui/dispatch.ts";
import { newerRefusal, newerWorldRefusal } from "../format.ts";
import { storedEntries } from "../store/history.ts";
import { amendment } from "./amendment.ts";
import { commit, settle, unwritten } from "./commit.ts";
import { isReferee } from "./election.ts";
import { PATIENCE_MS, type RefereeOrder, RefereeOrderSchema, type Request } from "./messages.ts";
import { play, type Ruling } from "./playing.ts";
import { rewind, undo } from "./undo.ts";
import { pause } from "./waiting.ts";

/** No order is begun so late that its sender might give up before the answer comes. */
const LATEST_START_MS = PATIENCE_MS - 5000;
/** Well under the time after which another tab takes over. */
const FRESH_MS = 1500;
const CATCH_UP_MS = 200;

let caughtUpAt = 0;

/** A tab that has been asleep hears old requests before it hears that another has taken over. */
async function isStillReferee({ sent }: Request): Promise<boolean> {
  if (game.time.serverTime - Math.max(sent, caughtUpAt) > FRESH_MS) {
    await pause(CATCH_UP_MS);
    caughtUpAt = game.time.serverTime;
  }
  return isReferee();
}

async function rulingOn(
  action: RefereeOrder,
  request: Request,
  sender: User.Implementation,
): Promise<Ruling> {
  if (action.type === "undo") return undo(action.entry, request, sender);
  if (action.type === "rewind") return rewind(action.wholeRound, request, sender);
  if (request.amends === undefined || action.type === "autopilot") return play(action, request, sender);
  return amendment(action, request, sender);
}

/** Rules on one request and makes its writes. Gives undefined if another tab has become the referee. */
export async function rule(
  request: Request,
  sender: User.Implementation,
): Promise<Answer | null | undefined> {
  const newer = newerWorldRefusal();
  if (newer) return newer;
  if (!(await isStillReferee(request))) return undefined;
  await settle();

  // An earlier referee may have carried it out, and not lived to answer.
  const known = storedEntries().find(({ id }) => id === request.id);
  if (known && known.user !== sender.id && !sender.isGM) return refusal("repeated");
  if (known) return known.failure === undefined ? null : unwritten(known.failure);

  if (game.time.serverTime - request.sent > LATEST_START_MS) return refusal("tooLate");
  if (game.paused && !sender.isGM) return refusal("paused");
  const action = validate(RefereeOrderSchema, request.action);
  if (isRefusal(action)) return action;
  const ruling = await rulingOn(action, request, sender);
  if (!ruling || isRefusal(ruling)) return ruling;
  if (!isReferee()) return undefined;
  const refused = newerRefusal(ruling.entry.venue) ?? (await commit(ruling.entry));
  if (!isReferee() && refused?.refused === "unconfirmed") return undefined;
  if (!refused && ruling.events) Hooks.callAll("wildspace.resolved", action, ruling.events);
  return refused;
}
