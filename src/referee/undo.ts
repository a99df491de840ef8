// Turns a request to take actions back into a history entry.
import { uniq } from "es-toolkit";
import { type Change, overlapping } from "../engine/history/changes.ts";
import { netEffect, takingBack } from "../engine/history/undo.ts";
import { isRefusal, refusal, type Refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { findVessel } from "../engine/state/battle.ts";
import { RULESETS } from "../rulesets/index.ts";
import { type HistoryEntry, isPayment } from "./history.ts";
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

/**
 * Leaves out what the end of a battle has since reset. Where that sent people to other posts, such as boarders back
 * to their deck, nothing of that vessel's is left out, since they would be lost or doubled.
 */
function withoutResets(changes: readonly Change[], later: readonly HistoryEntry[]): Change[] {
  const resets = later.flatMap((entry) => (RULESETS.traitsOf(entry.type).endsBattle ? entry.changes : []));
  const [isReset, movedSince] = [overlapping(resets), resets.flatMap(crewMovedOn)];
  const movedTwice = changes.flatMap(crewMovedOn).filter((id) => movedSince.includes(id));
  return changes.filter((change) => !isReset(change) || movedTwice.includes(change.path[1] ?? ""));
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
  const effect = undone.map((entry, index) => ({
    changes: withoutResets(net[index] ?? [], later),
    isPayment: isPayment(entry),
  }));
  const changedAfter = (index: number): Change[] => {
    const since = job.history.since(undone.slice(index, index + 1));
    const isInTheWay = (entry: HistoryEntry): boolean => !(effect[index]?.isPayment && isPayment(entry));
    return netChanges(
      since.filter((entry) => later.includes(entry) && isInTheWay(entry)),
      first.scope.combat,
    );
  };
  const scope = { ...first.scope, actors: uniq(undone.flatMap(({ scope }) => scope.actors)) };
  const context = job.store.read(scope);
  const back = partnerGoneRefusal(context, undone) ?? takingBack(context, effect, changedAfter);
  const changes = isRefusal(back) ? back : fittedToPresent(context, back, later);
  const documents = job.store.documents?.undoing(undone);
  if (isRefusal(documents)) return documents;
  if (isRefusal(changes)) return changes;
  return {
    entry: entryOf(job, scope, { type: "undo", changes, documents, undoes: undone.map(({ id }) => id) }),
  };
}
