import type { Command } from "../../battle/commands.ts";
import { isRefusal, refusal } from "../../battle/refusal.ts";
import { type Orders, type Outcome, resolve } from "../../battle/resolve.ts";
import type { Battle } from "../../battle/state/battle.ts";
import { validate } from "../../battle/validate.ts";
import { GM } from "../../battle/viewer.ts";
import { countingDice, type Dice } from "../../rules/dice.ts";
import { isNews, shipsIn } from "../../views/card/card.ts";
import type { Instruction } from "../../views/order-book.ts";
import type { Answer } from "../../views/orders.ts";
import { newerRefusal, newerWorldRefusal } from "../format.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { keepOnCanvas } from "../state/edge.ts";
import { readBattle, rulesetAt, viewerFor } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { ActionSchema } from "./action.ts";
import type { Deed, Report } from "./deed.ts";
import { entries } from "./journal.ts";
import type { Request } from "./messages.ts";
import { commit, settle } from "./settling.ts";
import { rewind, undo } from "./undo.ts";
import { venueOf } from "./venue.ts";

/** As Foundry rolls a die, so that a module that replaces its random source is obeyed. */
const foundryDice: Dice = (sides) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);

async function ordersFor(order: Instruction): Promise<Orders> {
  if (order.type !== "autopilot") return order;
  const { turnOf } = await import("../../tactics/autopilot.ts");
  return (situation) => turnOf(situation, order);
}

function reportOf({ battle, events, dice }: Outcome): Report | undefined {
  if (!events.some(isNews)) return undefined;
  const concerned = events.flatMap(shipsIn);
  const unseen = [...new Set(concerned)].filter((id) => (battle.ships[id] ?? battle.galleons[id])?.hidden);
  // Everyone sees the dice tumble, and that one would tell of cargo that has not caught fire.
  return { events, dice: dice.filter(({ purpose }) => purpose !== "cargo"), unseen };
}

/** The command with every face that it rolled, which is what the GM amends. */
function asRolled(order: Instruction, outcome: Outcome): Command | undefined {
  if (order.type === "autopilot" || outcome.dice.length === 0) return undefined;
  const dice: Command["dice"] = {};
  for (const { purpose, face } of outcome.dice) (dice[purpose] ??= []).push(face);
  return { ...order, dice };
}

function isOverridable(battle: Battle, order: Instruction): boolean {
  return (
    order.type !== "autopilot" &&
    !isRefusal(resolve(battle, { ...order, dice: {}, override: true }, countingDice(), GM))
  );
}

/** An amended card is shown to the same eyes as the one that it replaces. */
function authorship({ mode, amends }: Request, sender: User.Implementation): Pick<Deed, "user" | "mode"> {
  const amended = sender.isGM ? entries().find(({ id }) => id === amends) : undefined;
  return { user: amended?.user ?? sender.id ?? "", mode: amended?.mode ?? mode };
}

async function play(
  order: Instruction,
  request: Request,
  sender: User.Implementation,
): Promise<Answer | null> {
  const venue = venueOf(order, request);
  const orders = await ordersFor(order);
  const criticalTable = await chosenCriticalTable(rulesetAt(stageAt(venue)));
  if (isRefusal(criticalTable)) return criticalTable;
  const stage = stageAt(venue);
  const battle = { ...readBattle(stage, sender), criticalTable };
  const ruled = resolve(battle, orders, foundryDice, viewerFor(sender));
  if (isRefusal(ruled))
    return {
      ...ruled,
      overridable: sender.isGM && ruled.refused !== "badFace" && isOverridable(battle, order),
    };

  const outcome = keepOnCanvas(stage, battle, ruled);
  const { changes } = outcome;
  const report = reportOf(outcome);
  if (changes.length === 0 && !report) return null;
  const changed = changes.flatMap(({ path: [part, id] }) => (part === "order" ? [] : (id ?? [])));
  venue.actors = [...new Set([...venue.actors, ...changed])];
  const newer = newerRefusal(venue);
  if (newer) return newer;
  const command = report && asRolled(order, outcome);
  await commit({
    id: request.id,
    type: order.type,
    ...authorship(request, sender),
    venue,
    changes,
    undoes: [],
    undone: false,
    command,
    report,
  });
  Hooks.callAll("wildspace.resolved", order, outcome.events);
  return null;
}

/** Rules on one request and makes its writes. */
export async function rule(request: Request, sender: User.Implementation): Promise<Answer | null> {
  const newer = newerWorldRefusal();
  if (newer) return newer;
  await settle();
  if (entries().some(({ id }) => id === request.id)) return refusal("repeated");
  const action = validate(ActionSchema, request.action);
  if (isRefusal(action)) return action;
  if (action.type === "undo") return undo(action.entry, request, sender);
  if (action.type === "rewind") return rewind(action.wholeRound, request, sender);
  return play(action, request, sender);
}
