// What the journal says of the commands so far.
import type { Change } from "../../engine/history/changes.ts";
import { sinceAdvance } from "../../engine/history/history.ts";
import { storedEntries } from "../store/history.ts";
import type { HistoryEntry } from "./entry.ts";

/** Leaves out the entries that failed, and marks those that a later one has undone. */
export function marked(stored: readonly HistoryEntry[]): HistoryEntry[] {
  const done = stored.filter(({ failure }) => failure === undefined);
  const undone = new Set(done.flatMap(({ undoes }) => undoes));
  return done.map((entry) => (undone.has(entry.id) ? { ...entry, undone: true } : entry));
}

export function entries(): HistoryEntry[] {
  return marked(storedEntries());
}

/** The commands whose effects still stand. */
function liveEntries(all: readonly HistoryEntry[] = entries()): HistoryEntry[] {
  return all.filter(({ type, undone }) => type !== "undo" && !undone);
}

/** Whether an entry's card tells how things stand: it is neither undone nor amended. */
export function isCurrent(id: string, all: readonly HistoryEntry[] = entries()): boolean {
  const live = liveEntries(all);
  return live.some((entry) => entry.id === id) && !live.some(({ amends }) => amends === id);
}

/** The entries behind a current card: a command, then its amendments. Empty if any is undone or forgotten. */
export function actionOf(id: string): HistoryEntry[] {
  const live = liveEntries();
  const upTo = (last: string): HistoryEntry[] => {
    const entry = live.find((one) => one.id === last);
    if (!entry?.amends) return entry ? [entry] : [];
    const earlier = upTo(entry.amends);
    return earlier.length > 0 ? [...earlier, entry] : [];
  };
  return isCurrent(id, live) ? upTo(id) : [];
}

/** What other commands have changed since the first of these, if they still stand. */
export function changesSince(own: readonly HistoryEntry[]): Change[] {
  const live = liveEntries();
  const isOwn = ({ id }: HistoryEntry): boolean => own.some((entry) => entry.id === id);
  return live.slice(live.findIndex(isOwn)).flatMap((entry) => (isOwn(entry) ? [] : entry.changes));
}

/** What stepping the tracker back would undo. A marker that was only moved back has no turn behind it. */
export function rewindable(combatId: string | null, wholeRound: boolean): HistoryEntry[] {
  const since = sinceAdvance(
    liveEntries().filter(({ venue: scope }) => scope.combat === combatId),
    wholeRound,
  );
  return since[0]?.type === "stepBack" ? [] : since;
}

/** Of these combats, the one in which a command was last given. */
export function lastPlayed<Played extends { id: string | null }>(combats: Played[]): Played | undefined {
  const playedIn = ({ venue: scope }: HistoryEntry): Played | undefined =>
    combats.find(({ id }) => id === scope.combat);
  const entry = liveEntries().findLast((one) => !one.amends && playedIn(one));
  return entry && playedIn(entry);
}

function isMove({ type }: HistoryEntry): boolean {
  return type === "steer" || type === "sail";
}

/** A player may take back their own move until anything else happens in that battle. */
export function mayUndo(user: User.Implementation, entry: HistoryEntry): boolean {
  const latest = liveEntries().findLast(({ venue: scope }) => scope.combat === entry.venue.combat);
  return user.isGM || (isMove(entry) && entry.user === user.id && entry.id === latest?.id);
}

/** The move that this user could take back, if it is the last thing that the ship did. An autopilot's turn may have no card. */
export function undoableMove(shipId: string): string | null {
  const entry = liveEntries().findLast(({ venue: scope }) => scope.actors.includes(shipId));
  return entry && (isMove(entry) || entry.type === "autopilot") && mayUndo(game.user, entry)
    ? entry.id
    : null;
}
