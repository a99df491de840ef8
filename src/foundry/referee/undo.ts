import { takingBack } from "../../battle/undoing.ts";
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { newerRefusal } from "../format.ts";
import { readBattle } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { type Logged, mayUndo, rewindable, standing } from "./journal.ts";
import type { Request } from "./messages.ts";
import { commit } from "./settling.ts";

async function takeBack(
  undone: Logged[],
  { id, mode }: Request,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const venue = { ...first.venue, actors: [...new Set(undone.flatMap((entry) => entry.venue.actors))] };
  const changes = newerRefusal(venue) ?? takingBack(readBattle(stageAt(venue), sender), undone);
  if (isRefusal(changes)) return changes;
  await commit({
    id,
    type: "undo",
    user: sender.id ?? "",
    mode,
    venue,
    changes,
    undoes: undone.map((entry) => entry.id),
    undone: false,
  });
  return null;
}

export async function undo(
  entryId: string,
  request: Request,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const found = standing().filter(({ id }) => id === entryId);
  return found.every((entry) => mayUndo(sender, entry))
    ? takeBack(found, request, sender)
    : refusal("gmOnly");
}

/** Steps the tracker back by undoing everything since it last advanced. */
export async function rewind(
  wholeRound: boolean,
  request: Request,
  sender: User.Implementation,
): Promise<Refusal | null> {
  return sender.isGM ? takeBack(rewindable(request.combat, wholeRound), request, sender) : refusal("gmOnly");
}
