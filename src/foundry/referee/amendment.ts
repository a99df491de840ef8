// Turns the GM's correction of a card into a journal entry.
import { amend, type Original } from "../../battle/amending.ts";
import type { Change } from "../../battle/changes.ts";
import type { Command } from "../../battle/commands.ts";
import { asRolled, diceAsGiven } from "../../battle/faces.ts";
import { isRefusal, refusal } from "../../battle/refusal.ts";
import type { Outcome } from "../../battle/resolve.ts";
import { GM } from "../../battle/viewer.ts";
import { viewerFor } from "../state/read.ts";
import type { Logged } from "./deed.ts";
import { actionOf, changesSince, entries } from "./journal.ts";
import type { Request } from "./messages.ts";
import { battleAt, recorded, resolveOn, type Ruling } from "./playing.ts";
import { reportOf } from "./reports.ts";

/** Another combat's turns and places are no part of this battle. */
function changesIn(combat: string | null, { venue, changes }: Logged): Change[] {
  const isCarried = ({ path: [, id, field] }: Change): boolean =>
    field !== undefined && id !== "step" && field !== "slot";
  return venue.combat === combat ? changes : changes.filter(isCarried);
}

function originalOf(first: Logged, command: Command, amendments: Logged[]): Original {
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
function sortDice(command: Command, last: Logged, { dice }: Outcome): Parameters<typeof reportOf>[1] {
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
  const { stage, battle } = place;
  if (first.venue.combat !== null && !stage.combat) return refusal("battleEnded");

  // The author's rights decide who fires and what is in sight.
  const amended = amend(battle, originalOf(first, first.command, amendments), command, (situation, played) =>
    resolveOn(stage, situation, played, played.override ? GM : viewerFor(author)),
  );
  if (isRefusal(amended)) return amended;
  const { outcome, changes } = amended;
  const entry: Logged = {
    id,
    type: first.type,
    user: first.user,
    mode: first.mode,
    ...recorded(stage, changes),
    undoes: [],
    undone: false,
    amends,
    command: asRolled(command, outcome.dice),
    report: reportOf(outcome, sortDice(command, last, outcome)),
  };
  return { entry, events: outcome.events };
}
