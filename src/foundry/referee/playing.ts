// Turns an order into a journal entry. Nothing is written here.
import { snapshotFor } from "../../battle/amending.ts";
import type { Change } from "../../battle/changes.ts";
import { asRolled, diceAsGiven, mayType } from "../../battle/faces.ts";
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { type Orders, type Outcome, resolve } from "../../battle/resolve.ts";
import type { Battle } from "../../battle/state/battle.ts";
import { GM, type Viewer } from "../../battle/viewer.ts";
import { countingDice, type Dice, PURPOSES } from "../../rules/dice.ts";
import type { Instruction } from "../../views/order-book.ts";
import type { Answer } from "../../views/orders.ts";
import { setting } from "../settings.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { keepOnCanvas } from "../state/edge.ts";
import { asStored, readBattle, rulesetAt, viewerFor } from "../state/read.ts";
import { type Stage, stageAt } from "../state/stage.ts";
import type { Logged, Venue } from "./deed.ts";
import type { Request } from "./messages.ts";
import { reportOf } from "./reports.ts";
import { venueOf } from "./venue.ts";

/** An entry to commit, the reason that there is none, or null for an order that does nothing. */
export type Ruling = { entry: Logged; events?: Outcome["events"] } | Answer | null;

/** As Foundry rolls a die, so that a module that replaces its random source is obeyed. */
const foundryDice: Dice = (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);

export async function battleAt(
  venue: Venue,
  user: User.Implementation,
): Promise<{ stage: Stage; battle: Battle } | Refusal> {
  const criticalTable = await chosenCriticalTable(rulesetAt(stageAt(venue)));
  if (isRefusal(criticalTable)) return criticalTable;
  const stage = stageAt(venue);
  return { stage, battle: { ...readBattle(stage, user), criticalTable } };
}

export function resolveOn(stage: Stage, battle: Battle, orders: Orders, viewer: Viewer): Outcome | Refusal {
  const outcome = resolve(battle, orders, foundryDice, viewer);
  return isRefusal(outcome) ? outcome : keepOnCanvas(stage, battle, outcome);
}

/** An entry's changes, and its venue with everyone whom they concern. */
export function recorded(stage: Stage, changes: Change[]): Pick<Logged, "venue" | "changes"> {
  const { venue } = stage;
  const changed = changes.flatMap(({ path: [part, id] }) => (part === "order" ? [] : (id ?? [])));
  return {
    venue: { ...venue, actors: [...new Set([...venue.actors, ...changed])] },
    changes: asStored(stage, changes),
  };
}

async function ordersFor(order: Instruction): Promise<Orders> {
  if (order.type !== "autopilot") return order;
  const { turnOf } = await import("../../tactics/autopilot.ts");
  return (situation) => turnOf(situation, order);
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
  const place = await battleAt(venueOf(order, request), sender);
  if (isRefusal(place)) return place;
  const { stage, battle } = place;
  const outcome = resolveOn(stage, battle, orders, viewerFor(sender));
  if (isRefusal(outcome)) {
    const overridable = sender.isGM && outcome.refused !== "badFace" && isOverridable(battle, order);
    return { ...outcome, overridable };
  }

  const { changes, events, dice } = outcome;
  const typed = diceAsGiven(command?.dice, dice);
  const report = reportOf(outcome, { typed, thrown: dice.filter((die) => !typed.includes(die)) });
  if (changes.length === 0 && !report) return null;
  const entry: Logged = {
    id: request.id,
    type: order.type,
    user: sender.id ?? "",
    mode: request.mode,
    ...recorded(stage, changes),
    undoes: [],
    undone: false,
    report,
    ...(command &&
      report &&
      dice.length > 0 && { command: asRolled(command, dice), snapshot: snapshotFor(battle, command) }),
  };
  return { entry, events };
}
