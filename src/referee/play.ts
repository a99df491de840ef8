// Turns a command, or a turn of the autopilot, into a history entry.
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import { vesselsOf } from "../engine/context.ts";
import { countingDice } from "../engine/dice/dice.ts";
import { asRolled, facesOf, mayType } from "../engine/dice/faces.ts";
import { snapshotFor } from "../engine/history/amend.ts";
import { isRefusal, refusal } from "../engine/refusal.ts";
import { type MayType, resolve } from "../engine/resolve.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { sideOf } from "../engine/state/vessel.ts";
import { GM, serves } from "../engine/viewer.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { BattleScope, Report } from "./history.ts";
import { type Decision, entryOf, type Job, reportOf, resolveIn, unseenIn } from "./job.ts";
import { vesselsNamedIn } from "./messages.ts";
import type { OpenBattle } from "./ports.ts";

function isOverridable(context: BattleContext, command: Command): boolean {
  return !isRefusal(
    resolve({ ...context, viewer: GM }, { ...command, dice: {}, override: true }, countingDice()),
  );
}

function isOwnRoll(context: BattleContext, roller = ""): boolean {
  const vessel = vesselsOf(context)[roller];
  return vessel !== undefined && serves(context.viewer, vessel);
}

/** Where a self-flown turn is to share its side's card for the round, what that card needs. */
function digestOf({ context, digests }: OpenBattle, { combat }: BattleScope, id: string): Report["digest"] {
  const { round } = context.battle.order;
  const vessel = vesselsOf(context)[id];
  if (!digests || !vessel || vessel.hidden || !context.battle.selfFlying.includes(id)) return undefined;
  const key = [combat, round, sideOf(vessel)].join(" ");
  return { key, side: vessel.side || vessel.name, round, ship: vessel.name };
}

export async function play(job: Job, order: Instruction): Promise<Decision> {
  const { store, session, request, sender } = job;
  const command = order.type === "autopilot" ? undefined : order;
  const given = command ? facesOf(command) : [];
  const allowed = sender.isGM ? "any" : session.typedDice();
  if (given.some(({ purpose }) => !mayType(allowed, purpose)))
    return refusal(allowed === "own" ? "typedForOthers" : "typedDice");
  if (allowed === "none" && RULESETS.traitsOf(order.type).takesRolls && "rolled" in order && order.rolled)
    return refusal("typedDice");

  // A ship's own battle outranks the one named, so that nobody can slip out of turn order by naming another.
  const fromTracker = RULESETS.traitsOf(order.type).followsTracker ?? !("ship" in order && order.ship);
  const scope = store.scopeOf(vesselsNamedIn(order), fromTracker ? request.combat : null, request.scene);
  const open = await store.open(scope, sender.id, order);
  if (isRefusal(open)) return open;
  const isTypable: MayType = (roller) => allowed === "any" || isOwnRoll(open.context, roller);
  const outcome = resolveIn(open, open.context, AUTOPILOTS.commandsFor(order), session.dice, isTypable);
  if (isRefusal(outcome)) {
    const overridable =
      sender.isGM && !!command && outcome.refused !== "badFace" && isOverridable(open.context, command);
    return { ...outcome, overridable };
  }

  const stored = { ...outcome, changes: open.asStored(outcome.changes) };
  const completed = store.documents?.complete(stored) ?? stored;
  if (isRefusal(completed)) return completed;
  const { changes, events, dice } = completed;
  const spent = (request.spent && store.documents?.spent?.(request.spent.changes, sender.id)) ?? [];
  if (spent.some((change) => job.history.hasRecordedSince(request.spent?.after, change)))
    return refusal("spentTwice");
  const documents = spent.length > 0 ? [...spent, ...(completed.documents ?? [])] : completed.documents;
  const thrown = dice.filter((die) => !outcome.typed.includes(die));
  const digest = order.type === "autopilot" ? digestOf(open, scope, order.ship) : undefined;
  const report = reportOf(job, completed, outcome.typed, thrown, digest);
  if (changes.length === 0 && !report) return null;
  const amendable = command &&
    report &&
    dice.length > 0 && { command: asRolled(command, dice), snapshot: snapshotFor(open.context, command) };
  return {
    entry: entryOf(job, scope, {
      type: order.type,
      changes,
      documents,
      report,
      ...(!report && !command && { routine: { events, unseen: unseenIn(completed) } }),
      ...amendable,
    }),
    events,
  };
}
