// Turns an order into a journal entry. Nothing is written here.
import { countingDice, type Dice, PURPOSES } from "../../engine/dice/dice.ts";
import { asRolled, diceAsGiven, mayType } from "../../engine/dice/faces.ts";
import { snapshotFor } from "../../engine/history/amend.ts";
import type { Change } from "../../engine/history/changes.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { type CommandSource, type Outcome, resolve } from "../../engine/resolve.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { GM, type Viewer } from "../../engine/viewer.ts";
import type { Instruction } from "../../ui/clicks.ts";
import type { Answer } from "../../ui/dispatch.ts";
import { setting } from "../settings.ts";
import { type BattleDocuments, documentsOf } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { keepOnCanvas } from "../store/edge.ts";
import { asStored, readBattle, rulesetAt, viewerFor } from "../store/read.ts";
import type { BattleScope, HistoryEntry } from "./entry.ts";
import type { Request } from "./messages.ts";
import { reportOf } from "./reports.ts";
import { scopeOf } from "./scope.ts";

/** An entry to commit, the reason that there is none, or null for an order that does nothing. */
export type Ruling = { entry: HistoryEntry; events?: Outcome["events"] } | Answer | null;

/** As Foundry rolls a die, so that a module that replaces its random source is obeyed. */
const foundryDice: Dice = (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);

export async function battleAt(
  scope: BattleScope,
  user: User.Implementation,
): Promise<{ documents: BattleDocuments; battle: Battle } | Refusal> {
  const criticalTable = await chosenCriticalTable(rulesetAt(documentsOf(scope)));
  if (isRefusal(criticalTable)) return criticalTable;
  const documents = documentsOf(scope);
  return { documents, battle: { ...readBattle(documents, user), criticalTable } };
}

export function resolveOn(
  documents: BattleDocuments,
  battle: Battle,
  orders: CommandSource,
  viewer: Viewer,
): Outcome | Refusal {
  const outcome = resolve(battle, orders, foundryDice, viewer);
  return isRefusal(outcome) ? outcome : keepOnCanvas(documents, battle, outcome);
}

/** An entry's changes, and its venue with everyone whom they concern. */
export function recorded(
  documents: BattleDocuments,
  changes: Change[],
): Pick<HistoryEntry, "venue" | "changes"> {
  const { venue: scope } = documents;
  const changed = changes.flatMap(({ path: [part, id] }) => (part === "order" ? [] : (id ?? [])));
  return {
    venue: { ...scope, actors: [...new Set([...scope.actors, ...changed])] },
    changes: asStored(documents, changes),
  };
}

async function ordersFor(order: Instruction): Promise<CommandSource> {
  if (order.type !== "autopilot") return order;
  const { turnOf } = await import("../../rulesets/autopilots.ts");
  return (context) => turnOf(context, order);
}

function isOverridable(battle: Battle, order: Instruction): boolean {
  return (
    order.type !== "autopilot" &&
    !isRefusal(resolve(battle, { ...order, dice: {}, override: true }, countingDice(), GM))
  );
}

export async function play(
  order: Instruction,
  request: Request,
  sender: User.Implementation,
): Promise<Ruling> {
  const command = order.type === "autopilot" ? undefined : order;
  const allowed = sender.isGM ? "any" : setting("typedDice");
  if (PURPOSES.some((purpose) => command?.dice?.[purpose]?.length && !mayType(allowed, purpose)))
    return refusal(allowed === "own" ? "typedForOthers" : "typedDice");

  const orders = await ordersFor(order);
  const place = await battleAt(scopeOf(order, request), sender);
  if (isRefusal(place)) return place;
  const { documents, battle } = place;
  const outcome = resolveOn(documents, battle, orders, viewerFor(sender));
  if (isRefusal(outcome)) {
    const overridable = sender.isGM && outcome.refused !== "badFace" && isOverridable(battle, order);
    return { ...outcome, overridable };
  }

  const { changes, events, dice } = outcome;
  const typed = diceAsGiven(command?.dice, dice);
  const report = reportOf(outcome, { typed, thrown: dice.filter((die) => !typed.includes(die)) });
  if (changes.length === 0 && !report) return null;
  const entry: HistoryEntry = {
    id: request.id,
    type: order.type,
    user: sender.id ?? "",
    mode: request.mode,
    ...recorded(documents, changes),
    undoes: [],
    undone: false,
    report,
    ...(command &&
      report &&
      dice.length > 0 && { command: asRolled(command, dice), snapshot: snapshotFor(battle, command) }),
  };
  return { entry, events };
}
