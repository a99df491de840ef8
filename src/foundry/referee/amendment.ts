// Turns the GM's correction of a card into a journal entry.
import { asRolled, diceAsGiven } from "../../engine/dice/faces.ts";
import { amend, type Original } from "../../engine/history/amend.ts";
import type { Change } from "../../engine/history/changes.ts";
import { isRefusal, refusal } from "../../engine/refusal.ts";
import type { Outcome } from "../../engine/resolve.ts";
import { GM } from "../../engine/viewer.ts";
import type { Command } from "../../rulesets/3e/commands.ts";
import { viewerFor } from "../store/read.ts";
import type { HistoryEntry } from "./entry.ts";
import { actionOf, changesSince, entries } from "./history.ts";
import type { Request } from "./messages.ts";
import { battleAt, recorded, resolveOn, type Ruling } from "./playing.ts";
import { reportOf } from "./reports.ts";

/** Another combat's turns and places are no part of this battle. */
function changesIn(combat: string | null, { venue: scope, changes }: HistoryEntry): Change[] {
  const isCarried = ({ path: [, id, field] }: Change): boolean =>
    field !== undefined && id !== "step" && field !== "slot";
  return scope.combat === combat ? changes : changes.filter(isCarried);
}

function originalOf(first: HistoryEntry, command: Command, amendments: HistoryEntry[]): Original {
  const all = entries();
  const since = all.slice(all.findIndex(({ id }) => id === first.id) + 1);
  return {
    command,
    changes: first.changes,
    events: first.report?.events,
    snapshot: first.snapshot,
    amendments: amendments.map(({ changes }) => changes),
    since: since.map((entry) => changesIn(first.venue.combat, entry)),
    later: changesSince([first, ...amendments]),
  };
}

/** A face that the GM left as it was counts as typed only if it was typed at first. */
function sortDice(command: Command, last: HistoryEntry, { dice }: Outcome): Parameters<typeof reportOf>[1] {
  const given = diceAsGiven(command.dice, dice);
  const unchanged = diceAsGiven(last.command?.dice, dice);
  const wasTyped = (die: Outcome["dice"][number]): boolean =>
    last.report?.typed?.some(({ purpose, face }) => purpose === die.purpose && face === die.face) ?? false;
  return {
    typed: given.filter((die) => !unchanged.includes(die) || wasTyped(die)),
    thrown: dice.filter((die) => !given.includes(die)),
  };
}

/** The new card keeps the old one's author and roll mode, so it is shown to the same eyes. */
export async function amendment(
  command: Command,
  { id, amends = "" }: Request,
  sender: User.Implementation,
): Promise<Ruling> {
  if (!sender.isGM) return refusal("gmOnly");
  const [first, ...amendments] = actionOf(amends);
  if (!first?.command || first.type !== command.type) return refusal("forgotten");
  const last = amendments.at(-1) ?? first;
  const author = game.users.get(first.user) ?? sender;
  const place = await battleAt(last.venue, author);
  if (isRefusal(place)) return place;
  const { documents, battle } = place;
  if (first.venue.combat !== null && !documents.combat) return refusal("battleEnded");

  // The author's rights decide who fires and what is in sight.
  const amended = amend(battle, originalOf(first, first.command, amendments), command, (context, played) =>
    resolveOn(documents, context, played, played.override ? GM : viewerFor(author)),
  );
  if (isRefusal(amended)) return amended;
  const { outcome, changes } = amended;
  const entry: HistoryEntry = {
    id,
    type: first.type,
    user: first.user,
    mode: first.mode,
    ...recorded(documents, changes),
    undoes: [],
    undone: false,
    amends,
    command: asRolled(command, outcome.dice),
    report: reportOf(outcome, sortDice(command, last, outcome)),
  };
  return { entry, events: outcome.events };
}
