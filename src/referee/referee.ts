import { delay } from "es-toolkit";
import { type Answer, isRefusal, refusal } from "../engine/refusal.ts";
import { validate } from "../engine/validate.ts";
import { RULESETS } from "../rulesets/index.ts";
import { amendment } from "./amendment.ts";
import { Committer } from "./committer.ts";
import { History, type Sender } from "./history.ts";
import { type Decision, entryOf, type Job, reportOf } from "./job.ts";
import {
  type OperationOrder,
  ANSWER_TIMEOUT_MS,
  type RefereeOrder,
  RefereeOrderSchema,
  type RefereeRequest,
} from "./messages.ts";
import { play } from "./play.ts";
import type { RefereePorts } from "./ports.ts";
import { undo } from "./undo.ts";

/** No order is begun so late that its sender might give up before the answer comes. */
const LATEST_START_MS = ANSWER_TIMEOUT_MS - 5000;
/** Well under the time after which another tab takes over. */
const FRESH_MS = 1500;
const CATCH_UP_MS = 200;

/**
 * Turns an operation, such as setting up an encounter, into a history entry. The host plans it here, on the
 * referee's own copy of the world, so that two GMs who ask at once are served one after the other.
 */
async function operate(job: Job, order: OperationOrder): Promise<Decision> {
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

function decide(job: Job, order: RefereeOrder): Decision | Promise<Decision> {
  const { history, request, sender } = job;
  if (order.type === "operation") return operate(job, order);
  if (order.type === "rewind")
    return sender.isGM ? undo(job, history.rewindable(request.combat, order.wholeRound)) : refusal("gmOnly");
  if (order.type === "undo") {
    const action = history.actionOf(order.entry).slice(order.alone ? -1 : 0);
    return action.every((entry) => history.mayUndo(sender, entry)) ? undo(job, action) : refusal("gmOnly");
  }
  return request.amends === undefined || order.type === "autopilot"
    ? play(job, order)
    : amendment(job, order, request.amends);
}

/** Rules on requests and makes their writes. It must be given one at a time. */
export class Referee {
  readonly #ports: RefereePorts;
  readonly #committer: Committer;
  #caughtUpAt = 0;

  constructor(ports: RefereePorts) {
    this.#ports = ports;
    this.#committer = new Committer(ports);
  }

  /** Finishes whatever the last referee left. */
  async takeOver(): Promise<void> {
    const { session, store } = this.#ports;
    this.#committer.forget();
    if (session.isReferee() && !store.writeRefusal()) await this.#committer.settle();
  }

  /** Gives undefined if another has become the referee. */
  async handle(request: RefereeRequest, sender: Sender): Promise<Answer | null | undefined> {
    const { session, store } = this.#ports;
    const barred = store.writeRefusal();
    if (barred) return barred;
    if (!(await this.#isStillReferee(request))) return undefined;
    await this.#committer.settle();

    // An earlier referee may have carried it out, and not lived to answer.
    const known = store.entries().find(({ id }) => id === request.id);
    if (known && known.user !== sender.id && !sender.isGM) return refusal("repeated");
    if (known) return known.failure === undefined ? null : refusal("unwritten", { reason: known.failure });

    if (session.now() - request.sent > LATEST_START_MS) return refusal("tooLate");
    const order = validate(RefereeOrderSchema, request.action);
    if (isRefusal(order)) return order;
    // A pause stops play, and not the editing of a sheet.
    if (session.isPaused() && !sender.isGM && !RULESETS.traitsOf(order.type).isEdit) return refusal("paused");
    const decision = await decide(
      { ...this.#ports, request, sender, history: new History(store.entries()) },
      order,
    );
    if (!decision || isRefusal(decision)) return decision;
    if (!session.isReferee()) return undefined;
    const refused = store.writeRefusal(decision.entry) ?? (await this.#committer.commit(decision.entry));
    if (!session.isReferee() && refused?.refused === "unconfirmed") return undefined;
    if (!refused && decision.events) session.onResolved(decision.order ?? order, decision.events);
    return refused;
  }

  /** A tab that has been asleep hears old requests before it hears that another has taken over. */
  async #isStillReferee({ sent }: RefereeRequest): Promise<boolean> {
    const { session } = this.#ports;
    if (session.now() - Math.max(sent, this.#caughtUpAt) > FRESH_MS) {
      await delay(CATCH_UP_MS);
      this.#caughtUpAt = session.now();
    }
    return session.isReferee();
  }
}
