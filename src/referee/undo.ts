// Turns a request to take actions back into a history entry.
import { overlap } from "../engine/history/changes.ts";
import { netEffect, takingBack } from "../engine/history/undo.ts";
import { isRefusal, refusal, type Refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { findVessel } from "../engine/state/battle.ts";
import type { HistoryEntry } from "./history.ts";
import { type Decision, entryOf, type Job } from "./job.ts";

/** These take from one ship and give to another, so undoing half of one would lose or double something. */
const EXCHANGES: readonly HistoryEntry["type"][] = ["transfer", "keepPrize", "sellPrize", "stripPrize"];

function partnerGoneRefusal({ battle }: BattleContext, undone: readonly HistoryEntry[]): Refusal | null {
  const changes = undone.flatMap((entry) => (EXCHANGES.includes(entry.type) ? entry.changes : []));
  return changes.every(({ path: [, id = ""] }) => findVessel(battle, id)) ? null : refusal("partnerGone");
}

/** Takes back entries together. What the end of their battle has since reset is left as it is. */
export function undo(job: Job, undone: HistoryEntry[]): Decision {
  const [first] = undone;
  if (!first) return refusal("forgotten");
  const later = job.history.since(undone);
  const reset = later.flatMap(({ type, changes }) => (type === "standDown" ? changes : []));
  const effect = netEffect(undone).map(({ changes }) => ({
    changes: changes.filter((change) => !reset.some((other) => overlap(change, other))),
  }));
  const scope = { ...first.venue, actors: [...new Set(undone.flatMap(({ venue }) => venue.actors))] };
  const context = job.store.read(scope);
  const changes =
    partnerGoneRefusal(context, undone) ??
    takingBack(
      context,
      effect,
      later.flatMap((entry) => entry.changes),
    );
  const documents = job.store.documents?.undoing(undone);
  if (isRefusal(documents)) return documents;
  if (isRefusal(changes)) return changes;
  return {
    entry: entryOf(job, scope, { type: "undo", changes, documents, undoes: undone.map(({ id }) => id) }),
  };
}
