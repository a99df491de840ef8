// Turns a corrected command into a history entry that holds only the difference.
import type { Command } from "../engine/command.ts";
import { asRolled, facesOf, matchFaces } from "../engine/dice/faces.ts";
import { amend, type Replay } from "../engine/history/amend.ts";
import { same } from "../engine/plain-data.ts";
import { isRefusal, refusal } from "../engine/refusal.ts";
import { GM } from "../engine/viewer.ts";
import type { DocumentChange } from "./documents.ts";
import { changesIn, type Decision, entryOf, fittedToPresent, type Job, reportOf, resolveIn } from "./job.ts";

/** The new card keeps the old one's author and roll mode, so it is shown to the same eyes. */
export async function amendment(job: Job, command: Command, amends: string): Promise<Decision> {
  const { store, session, history } = job;
  if (!job.sender.isGM) return refusal("gmOnly");
  const action = history.actionOf(amends);
  const [first, ...amendments] = action;
  if (!first?.command || first.type !== command.type) return refusal("forgotten");
  const last = amendments.at(-1) ?? first;
  const open = await store.open(last.scope, first.user);
  if (isRefusal(open)) return open;
  if (first.scope.combat !== null && !open.hasCombat) return refusal("battleEnded");

  const since = history.entries.slice(history.entries.findIndex(({ id }) => id === first.id) + 1);
  const original = {
    command: first.command,
    latest: last.command ?? first.command,
    changes: first.changes,
    events: first.report?.events,
    snapshot: first.snapshot,
    amendments: amendments.map(({ changes }) => changes),
    since: since.map((entry) => changesIn(first.scope.combat, entry)),
    later: history.since(action).flatMap(({ changes }) => changes),
  };
  // The author's rights decide who fires and what is in sight.
  const { rules, viewer } = open.context;
  // What each replay would carry along in a shift of the map. The original is replayed first, and the amendment last.
  const carried: DocumentChange[][] = [];
  const replay: Replay = (battle, played, dice) => {
    const outcome = resolveIn(open, { battle, rules, viewer: played.override ? GM : viewer }, played, dice);
    if (!isRefusal(outcome)) carried.push(outcome.documents ?? []);
    return outcome;
  };
  const amended = amend(open.context.battle, original, command, replay, session.dice);
  if (isRefusal(amended)) return amended;
  if (!same(carried[0], carried.at(-1))) return refusal("amendsShift");

  const { outcome } = amended;
  const changes = fittedToPresent(open.context, amended.changes, history.since(action));
  if (isRefusal(changes)) return changes;
  const [given, thrown] = matchFaces(outcome.dice, facesOf(command));
  // A face that the GM left as it was counts as typed only if it was typed before.
  const [kept, altered] = matchFaces(given, facesOf(original.latest));
  const typed = [...matchFaces(kept, last.report?.typed ?? [])[0], ...altered];
  const { type, user, mode } = first;
  const report = reportOf(job, outcome, typed, thrown);
  const own = {
    type,
    user,
    mode,
    amends,
    report,
    changes: open.asStored(changes),
    command: asRolled(command, outcome.dice),
  };
  return { entry: entryOf(job, last.scope, own), events: outcome.events };
}
