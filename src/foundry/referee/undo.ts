import { takingBack } from "../../engine/history/undo.ts";
import { isRefusal, refusal } from "../../engine/refusal.ts";
import { documentsOf } from "../store/battle-documents.ts";
import { readStored } from "../store/read.ts";
import type { HistoryEntry } from "./entry.ts";
import { actionOf, changesSince, mayUndo, rewindable } from "./history.ts";
import type { Request } from "./messages.ts";
import type { Ruling } from "./playing.ts";

function takeBack(undone: HistoryEntry[], { id, mode }: Request, sender: User.Implementation): Ruling {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const scope = { ...first.venue, actors: [...new Set(undone.flatMap((entry) => entry.venue.actors))] };
  const changes = takingBack(readStored(documentsOf(scope)), undone, changesSince(undone));
  if (isRefusal(changes)) return changes;
  const undoes = undone.map((entry) => entry.id);
  return {
    entry: { id, type: "undo", user: sender.id ?? "", mode, venue: scope, changes, undoes, undone: false },
  };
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
