// Turns an order into a history entry. Nothing is written here.
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import { vesselsOf } from "../engine/context.ts";
import { countingDice, type Dice, type Purpose } from "../engine/dice/dice.ts";
import { asRolled, type Face, facesOf, matchFaces, mayType, type RolledDie } from "../engine/dice/faces.ts";
import { type BattleEvent, vesselsIn } from "../engine/events.ts";
import { amend, type Replay, snapshotFor } from "../engine/history/amend.ts";
import { type Change, overlap } from "../engine/history/changes.ts";
import { netEffect, takingBack } from "../engine/history/undo.ts";
import { type Answer, isRefusal, refusal, type Refusal } from "../engine/refusal.ts";
import { type CommandSource, type Outcome, resolve } from "../engine/resolve.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { findVessel } from "../engine/state/battle.ts";
import { sideOf } from "../engine/state/vessel.ts";
import { GM } from "../engine/viewer.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { playable } from "../rulesets/rulings.ts";
import { CARDS } from "../rulesets/views.ts";
import type { BattleScope, History, HistoryEntry, Report, Sender } from "./history.ts";
import { type RefereeRequest, vesselsNamedIn } from "./messages.ts";
import type { OpenBattle, RefereePorts } from "./ports.ts";

/** An entry to commit, the reason that there is none, or null for an order that does nothing. */
export type Decision = { entry: HistoryEntry; events?: BattleEvent[] } | Answer | null;

/** A request, and all that is needed to decide on it. */
export interface Job extends RefereePorts {
  request: RefereeRequest;
  sender: Sender;
  history: History;
}

/** Everyone sees the dice tumble, and these would tell of an enemy's cargo, or how long its condition lasts. */
const UNSHOWN: readonly Purpose[] = ["cargo", "duration"];

/** What an outcome's card holds, if it is worth one. */
function reportOf(
  { session }: Job,
  { battle, events }: Outcome,
  typed: Face[],
  thrown: RolledDie[],
  digest?: Report["digest"],
): Report | undefined {
  const unseen = [...new Set(events.flatMap(vesselsIn))].filter((id) => findVessel(battle, id)?.hidden);
  // A digest is public, so a turn that concerns a hidden ship keeps a card of its own.
  const folded = digest && unseen.length === 0 && events.length > 0;
  if (!folded && !CARDS.areNews(events)) return undefined;
  return {
    ...(folded && { digest }),
    id: session.newId(),
    events,
    dice: thrown.flatMap(({ sides, face, purpose }) => (UNSHOWN.includes(purpose) ? [] : { sides, face })),
    typed: typed.map(({ purpose, face }) => ({ purpose, face })),
    unseen,
  };
}

/** An entry of the request's, with everyone whom its changes or its snapshot concern added to its scope. */
function entryOf(
  { request, sender }: Job,
  scope: BattleScope,
  own: Pick<HistoryEntry, "type" | "changes"> & Partial<HistoryEntry>,
): HistoryEntry {
  const named = [...own.changes, ...(own.snapshot ?? [])].flatMap(({ path: [part, id] }) =>
    part === "order" ? [] : (id ?? []),
  );
  const venue = { ...scope, actors: [...new Set([...scope.actors, ...named])] };
  return { id: request.id, user: sender.id, mode: request.mode, venue, undoes: [], undone: false, ...own };
}

function resolveIn(
  open: OpenBattle,
  context: BattleContext,
  source: CommandSource,
  dice: Dice,
): Outcome | Refusal {
  const outcome = resolve(playable(context), source, dice);
  return isRefusal(outcome) ? outcome : open.withinMap(context.battle, outcome);
}

function isOverridable(context: BattleContext, command: Command): boolean {
  return !isRefusal(
    resolve(playable({ ...context, viewer: GM }), { ...command, dice: {}, override: true }, countingDice()),
  );
}

function digestOf(
  { context, digests }: OpenBattle,
  { combat }: BattleScope,
  order: Instruction,
): Report["digest"] {
  const {
    selfFlying,
    order: { round },
  } = context.battle;
  const vessel =
    digests &&
    order.type === "autopilot" &&
    selfFlying.includes(order.ship) &&
    vesselsOf(context)[order.ship];
  return vessel && !vessel.hidden
    ? {
        key: [combat, round, sideOf(vessel)].join(" "),
        side: vessel.side || vessel.name,
        round,
        ship: vessel.name,
      }
    : undefined;
}

export async function play(job: Job, order: Instruction): Promise<Decision> {
  const { store, session, request, sender } = job;
  const command = order.type === "autopilot" ? undefined : order;
  const given = command ? facesOf(command) : [];
  if (command?.format && !sender.isGM) return refusal("gmOnly");
  const allowed = sender.isGM ? "any" : session.typedDice();
  if (given.some(({ purpose }) => !mayType(allowed, purpose)))
    return refusal(allowed === "own" ? "typedForOthers" : "typedDice");

  // A ship's own battle outranks the one named, so that nobody can slip out of turn order by naming another.
  const fromTracker = order.type === "endTurn" || !("ship" in order && order.ship);
  const scope = store.scopeOf(vesselsNamedIn(order), fromTracker ? request.combat : null, request.scene);
  const open = await store.open(scope, sender.id);
  if (isRefusal(open)) return open;
  const outcome = resolveIn(open, open.context, AUTOPILOTS.commandsFor(order), session.dice);
  if (isRefusal(outcome)) {
    const overridable =
      sender.isGM && !!command && outcome.refused !== "badFace" && isOverridable(open.context, command);
    return { ...outcome, overridable };
  }

  const { changes, events, dice } = outcome;
  const report = reportOf(job, outcome, ...matchFaces(dice, given), digestOf(open, scope, order));
  if (changes.length === 0 && !report) return null;
  const amendable = command &&
    report &&
    dice.length > 0 && { command: asRolled(command, dice), snapshot: snapshotFor(open.context, command) };
  return {
    entry: entryOf(job, scope, { type: order.type, changes: open.asStored(changes), report, ...amendable }),
    events,
  };
}

/** Another combat's turns and places are no part of this battle. */
function changesIn(combat: string | null, { venue, changes }: HistoryEntry): Change[] {
  const isCarried = ({ path: [, id, field] }: Change): boolean =>
    field !== undefined && id !== "step" && field !== "slot";
  return venue.combat === combat ? changes : changes.filter(isCarried);
}

/** The new card keeps the old one's author and roll mode, so it is shown to the same eyes. */
export async function amendment(job: Job, command: Command, amends: string): Promise<Decision> {
  const { store, session, history } = job;
  if (!job.sender.isGM) return refusal("gmOnly");
  const action = history.actionOf(amends);
  const [first, ...amendments] = action;
  if (!first?.command || first.type !== command.type) return refusal("forgotten");
  const last = amendments.at(-1) ?? first;
  const open = await store.open(last.venue, first.user);
  if (isRefusal(open)) return open;
  if (first.venue.combat !== null && !open.hasCombat) return refusal("battleEnded");

  const since = history.entries.slice(history.entries.findIndex(({ id }) => id === first.id) + 1);
  const original = {
    command: first.command,
    latest: last.command ?? first.command,
    changes: first.changes,
    events: first.report?.events,
    snapshot: first.snapshot,
    amendments: amendments.map(({ changes }) => changes),
    since: since.map((entry) => changesIn(first.venue.combat, entry)),
    later: history.since(action).flatMap(({ changes }) => changes),
  };
  // The author's rights decide who fires and what is in sight.
  const { rules, viewer } = open.context;
  const replay: Replay = (battle, played, dice) =>
    resolveIn(open, { battle, rules, viewer: played.override ? GM : viewer }, played, dice);
  const amended = amend(open.context.battle, original, command, replay, session.dice);
  if (isRefusal(amended)) return amended;

  const { outcome, changes } = amended;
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
  return { entry: entryOf(job, last.venue, own), events: outcome.events };
}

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
  return isRefusal(changes)
    ? changes
    : { entry: entryOf(job, scope, { type: "undo", changes, undoes: undone.map(({ id }) => id) }) };
}
