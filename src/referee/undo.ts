// Turns a request to take actions back into a history entry.
import { uniq } from "es-toolkit";
import { applyChanges, type Change, enclosing, overlapping } from "../engine/history/changes.ts";
import { netEffect, takingBack } from "../engine/history/undo.ts";
import { isRecord, same, valueAt } from "../engine/plain-data.ts";
import { isRefusal, refusal, type Refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { findVessel } from "../engine/state/battle.ts";
import { RULESETS } from "../rulesets/index.ts";
import { builtOnRefusal } from "./built-on.ts";
import { type HistoryEntry, inTheWay, isPayment } from "./history.ts";
import { changesIn, type Decision, entryOf, fittedToPresent, type Job } from "./job.ts";

/** Undoing half of an exchange would lose or double something. */
function partnerGoneRefusal({ battle }: BattleContext, undone: readonly HistoryEntry[]): Refusal | null {
  const changes = undone.flatMap((entry) => (RULESETS.traitsOf(entry.type).isExchange ? entry.changes : []));
  return changes.every(({ path: [, id = ""] }) => findVessel(battle, id)) ? null : refusal("partnerGone");
}

/** The vessel on which a change moves people between posts, or takes them aboard or off. */
function crewMovedOn({ path: [, id, field, , part] }: Change): string[] {
  return id && field === "posts" && part !== "fallen" ? [id] : [];
}

/** The resets that altered only a part of what a change made, such as one field of a new condition. */
function resetsWithin(change: Change, resets: readonly Change[]): Change[] {
  const isPart = enclosing([change]);
  const holderOf = ({ path }: Change): unknown => valueAt(change.after, path.slice(change.path.length, -1));
  return resets.filter((reset) => isPart(reset) && isRecord(holderOf(reset)));
}

/**
 * Leaves out what the end of a battle has since reset. What it has only altered is still taken back, as it now is.
 * Where it sent people to other posts, such as boarders back to their deck, nothing of that vessel's is left out,
 * since they would be lost or doubled.
 */
function afterResets(changes: readonly Change[], resets: readonly Change[]): Change[] {
  const [isReset, movedSince] = [overlapping(resets), resets.flatMap(crewMovedOn)];
  const movedTwice = changes.flatMap(crewMovedOn).filter((id) => movedSince.includes(id));
  return changes.flatMap((change) => {
    if (!isReset(change) || movedTwice.includes(change.path[1] ?? "")) return change;
    const parts = resetsWithin(change, resets).map((part) => ({
      ...part,
      path: part.path.slice(change.path.length),
    }));
    return parts.length > 0 ? { ...change, after: applyChanges(change.after as object, parts) } : [];
  });
}

/** What these entries have changed in a combat. An action and its amendments count by what they come to together. */
function netChanges(entries: readonly HistoryEntry[], combat: string | null): Change[] {
  const actions = new Map<string, Change[][]>();
  for (const entry of entries) {
    const { id, amends = "" } = entry;
    actions.set(id, [...(actions.get(amends) ?? []), changesIn(combat, entry)]);
    actions.delete(amends);
  }
  return [...actions.values()].flatMap(netEffect).flat();
}

/** Takes back entries together, wholly or not at all. */
export function undo(job: Job, undone: HistoryEntry[]): Decision {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const later = job.history.since(undone);
  const net = netEffect(undone.map(({ changes }) => changes));
  const resets = later.flatMap((entry) => (RULESETS.traitsOf(entry.type).endsBattle ? entry.changes : []));
  const allowedFor = net.flat().flatMap((change) => resetsWithin(change, resets));
  const effect = undone.map((entry, index) => ({
    changes: afterResets(net[index] ?? [], resets),
    isPayment: isPayment(entry),
  }));
  const entriesAfter = (index: number): HistoryEntry[] => {
    const since = job.history.since(undone.slice(index, index + 1));
    const isInTheWay = (entry: HistoryEntry): boolean => !(effect[index]?.isPayment && isPayment(entry));
    return since.filter((entry) => later.includes(entry) && isInTheWay(entry));
  };
  const changedBy = (entries: HistoryEntry[]): Change[] =>
    netChanges(entries, first.scope.combat).filter(
      (change) => !allowedFor.some((reset) => same(reset, change)),
    );
  const changedAfter = (index: number): Change[] => changedBy(entriesAfter(index));
  const lastInTheWay = (): HistoryEntry | undefined => {
    const overlaps = effect.flatMap(({ changes }, index) => {
      const isOwn = overlapping(changes.filter(({ path }) => path[0] !== "epoch"));
      return entriesAfter(index).filter((entry) => changedBy([entry]).some(isOwn));
    });
    return later.findLast((entry) => overlaps.includes(entry));
  };
  const scope = { ...first.scope, actors: uniq(undone.flatMap(({ scope }) => scope.actors)) };
  const context = job.store.read(scope);
  const back = partnerGoneRefusal(context, undone) ?? takingBack(context, effect, changedAfter);
  const changes = isRefusal(back) ? back : fittedToPresent(context, back, later);
  const documents = job.store.documents?.undoing(undone);
  if (isRefusal(documents)) return documents;
  if (isRefusal(changes)) {
    const blocker = changes.refused.startsWith("Changed.") && lastInTheWay();
    return blocker ? inTheWay(blocker, changes) : changes;
  }
  const own = { type: "undo" as const, changes, documents, undoes: undone.map(({ id }) => id) };
  return builtOnRefusal(context, undone, later) ?? { entry: entryOf(job, scope, own) };
}
