// Turns an operation into a history entry. An operation is a job of the GM's that writes several documents and is no
// command of a ruleset, such as setting up an encounter. The host plans it here, on the referee's own copy of the
// world, so that two GMs who ask at once are served one after the other.
import { isRefusal, refusal } from "../engine/refusal.ts";
import { type Decision, entryOf, type Job, reportOf } from "./job.ts";
import type { OperationOrder } from "./messages.ts";

export async function operate(job: Job, order: OperationOrder): Promise<Decision> {
  const { store, session, sender } = job;
  if (!sender.isGM) return refusal("gmOnly");
  const operation = store.documents?.operations().find(({ name }) => name === order.name);
  if (!operation) return refusal("noSuchOperation", { name: order.name });
  const plan = await operation.plan(order.input, session.dice);
  if (!plan || isRefusal(plan)) return plan;

  const { scope, documents, changes = [], outcome, command, notice } = plan;
  const told = outcome && reportOf(job, outcome, [], outcome.dice);
  const blank = { id: session.newId(), events: [], dice: [], typed: [], unseen: [] };
  const entry = entryOf(job, scope, {
    type: command?.type ?? "operation",
    changes,
    documents,
    report: notice ? { ...(told ?? blank), notice } : told,
    ...(!told && { mode: "gm" }),
  });
  return { entry, ...(command && outcome && { order: command, events: outcome.events }) };
}
