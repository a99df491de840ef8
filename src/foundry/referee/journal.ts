// What the journal says of the commands so far.
import { type Entry, sinceAdvance } from "../../battle/journal.ts";
import { setting } from "../settings.ts";
import type { Deed } from "./deed.ts";

export type Logged = Entry<Deed>;

export function entries(): Logged[] {
  return setting("journal").entries;
}

/** The commands whose effects still stand. */
export function standing(): Logged[] {
  return entries().filter(({ type, undone }) => type !== "undo" && !undone);
}

/** What stepping the tracker back would undo. A marker that was only moved back has no turn behind it. */
export function rewindable(combatId: string | null, wholeRound: boolean): Logged[] {
  const since = sinceAdvance(
    standing().filter(({ venue }) => venue.combat === combatId),
    wholeRound,
  );
  return since[0]?.type === "stepBack" ? [] : since;
}

/** The newest entry, if its writes were cut short. */
export function unsettled(): Logged | undefined {
  const entry = entries().at(-1);
  return entry?.id === setting("settled") ? undefined : entry;
}

function isMove({ type }: Logged): boolean {
  return type === "steer" || type === "sail";
}

/** A player may take back their own move until anything else happens in that battle. */
export function mayUndo(user: User.Implementation, entry: Logged): boolean {
  const latest = standing().findLast(({ venue }) => venue.combat === entry.venue.combat);
  return user.isGM || (isMove(entry) && entry.user === user.id && entry.id === latest?.id);
}

/** The move that this user could take back, if it is the last thing that the ship did. An autopilot's turn may have no card. */
export function undoableMove(shipId: string): string | null {
  const entry = standing().findLast(({ venue }) => venue.actors.includes(shipId));
  return entry && (isMove(entry) || entry.type === "autopilot") && mayUndo(game.user, entry)
    ? entry.id
    : null;
}
