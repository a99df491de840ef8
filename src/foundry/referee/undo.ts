import { isRefusal, refusal } from "../../battle/refusal.ts";
import { takingBack } from "../../battle/undoing.ts";
import { readStored } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import type { Logged } from "./deed.ts";
import { actionOf, changesSince, mayUndo, rewindable } from "./journal.ts";
import type { Request } from "./messages.ts";
import type { Ruling } from "./playing.ts";

function takeBack(undone: Logged[], { id, mode }: Request, sender: User.Implementation): Ruling {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const venue = { ...first.venue, actors: [...new Set(undone.flatMap((entry) => entry.venue.actors))] };
  const changes = takingBack(readStored(stageAt(venue)), undone, changesSince(undone));
  if (isRefusal(changes)) return changes;
  const undoes = undone.map((entry) => entry.id);
  return { entry: { id, type: "undo", user: sender.id ?? "", mode, venue, changes, undoes, undone: false } };
}

/** Takes back a command together with its amendments. */
export function undo(entryId: string, request: Request, sender: User.Implementation): Ruling {
  const found = actionOf(entryId);
  return found.every((entry) => mayUndo(sender, entry))
    ? takeBack(found, request, sender)
    : refusal("gmOnly");
}

/** Steps the tracker back by undoing everything since it last advanced. */
export function rewind(wholeRound: boolean, request: Request, sender: User.Implementation): Ruling {
  return sender.isGM ? takeBack(rewindable(request.combat, wholeRound), request, sender) : refusal("gmOnly");
}
