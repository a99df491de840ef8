// What every kind of order needs in order to become a history entry. Nothing is written here.
import { uniq } from "es-toolkit";
import type { Dice, Purpose } from "../engine/dice/dice.ts";
import type { Face, RolledDie } from "../engine/dice/faces.ts";
import { type BattleEvent, vesselsIn } from "../engine/events.ts";
import type { Change } from "../engine/history/changes.ts";
import { withoutLooseEnds } from "../engine/history/loose-ends.ts";
import { type Answer, isRefusal, type Refusal } from "../engine/refusal.ts";
import { type CommandSource, type MayType, type Outcome, resolve } from "../engine/resolve.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { findVessel } from "../engine/state/battle.ts";
import { GM } from "../engine/viewer.ts";
import { CARDS, RULESETS } from "../rulesets/index.ts";
import type { BattleScope, History, HistoryEntry, Report, Sender } from "./history.ts";
import type { RefereeOrder, RefereeRequest } from "./messages.ts";
import type { OpenBattle, RefereePorts, WorldOutcome } from "./ports.ts";

/** An entry to commit, the reason that there is none, or null for an order that does nothing. */
export type Decision = { entry: HistoryEntry; events?: BattleEvent[]; order?: RefereeOrder } | Answer | null;

/** A request, and all that is needed to decide on it. */
export interface Job extends RefereePorts {
  request: RefereeRequest;
  sender: Sender;
  history: History;
}

/** Everyone sees the dice tumble, and these would tell of an enemy's cargo, or how long its condition lasts. */
const UNSHOWN: readonly Purpose[] = ["cargo", "duration"];

/** The hidden vessels that an outcome's events name. */
export function unseenIn({ battle, events }: Outcome): string[] {
  return uniq(events.flatMap(vesselsIn)).filter((id) => findVessel(battle, id)?.hidden);
}

/** What an outcome's card holds, if it is worth one. */
export function reportOf(
  { session }: Job,
  outcome: Outcome,
  typed: Face[],
  thrown: RolledDie[],
  digest?: Report["digest"],
): Report | undefined {
  const { events } = outcome;
  const unseen = unseenIn(outcome);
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
export function entryOf(
  { request, sender }: Job,
  scope: BattleScope,
  own: Pick<HistoryEntry, "type" | "changes"> & Partial<HistoryEntry>,
): HistoryEntry {
  const named = [...own.changes, ...(own.snapshot ?? [])].flatMap(({ path: [part, id] }) =>
    part === "order" ? [] : (id ?? []),
  );
  const actors = uniq([...scope.actors, ...named]);
  return {
    id: request.id,
    user: sender.id,
    mode: request.mode,
    scope: { ...scope, actors },
    snapshot: [],
    undoes: [],
    undone: false,
    ...own,
  };
}

/** Another combat's turns and places are no part of this battle. */
export function changesIn(combat: string | null, { scope, changes }: HistoryEntry): Change[] {
  const isCarried = ({ path: [, id, field] }: Change): boolean =>
    field !== undefined && id !== "step" && field !== "slot";
  return scope.combat === combat ? changes : changes.filter(isCarried);
}

/** Makes the changes of an undo or an amendment fit what has been deleted, or has ended, in the `later` entries' time. */
export function fittedToPresent(
  context: BattleContext,
  changes: Change[],
  later: readonly HistoryEntry[],
): Change[] | Refusal {
  const stoodDown = later.flatMap(({ type, scope }) =>
    RULESETS.traitsOf(type).endsBattle ? scope.actors : [],
  );
  return withoutLooseEnds({ ...context, viewer: GM }, changes, stoodDown);
}

export function resolveIn(
  open: OpenBattle,
  context: BattleContext,
  source: CommandSource,
  dice: Dice,
  mayType?: MayType,
): WorldOutcome | Refusal {
  const outcome = resolve(context, source, dice, mayType);
  return isRefusal(outcome) ? outcome : open.withinMap(context.battle, outcome);
}
