import { takingBack } from "../../battle/journal.ts";
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { readBattle } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { commit, type Logged, rewindable, standing } from "./journal.ts";
import type { Request } from "./messages.ts";

function isMove({ type }: Logged): boolean {
  return type === "steer" || type === "sail";
}

/** A player may take back their own move until anything else happens in that battle. */
function mayUndo(user: User.Implementation, entry: Logged): boolean {
  const latest = standing().findLast(({ venue }) => venue.combat === entry.venue.combat);
  return user.isGM || (isMove(entry) && entry.user === user.id && entry.id === latest?.id);
}

/** The move that this user could take back, if that is the last thing that the ship did. */
export function undoableMove(shipId: string): string | null {
  const entry = standing().findLast(({ venue }) => venue.actors.includes(shipId));
  return entry && isMove(entry) && mayUndo(game.user, entry) ? entry.id : null;
}

async function takeBack(
  undone: Logged[],
  { id }: Request,
  sender: User.Implementation,
): Promise<Refusal | null> {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const venue = { ...first.venue, actors: [...new Set(undone.flatMap((entry) => entry.venue.actors))] };
  const changes = takingBack(readBattle(stageAt(venue), sender), undone);
  if (isRefusal(changes)) return changes;
  await commit({
    id,
    type: "undo",
    user: sender.id ?? "",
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
